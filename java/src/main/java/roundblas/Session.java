package roundblas;

import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;

/** Owns a C handle. Its methods are synchronized, since one thread uses a C handle at a time. */
final class Session {
    private static final String CORE = "libroundblas.so.0";
    private static final String VERIFY = "libroundblas_verify.so.0";
    private static final long LAPACK_STACK_BYTES = 64L << 20;

    /** Keeps the libraries loaded. JNA would unload one that nothing refers to, while OpenMP's threads still run. */
    private static final Map<String, NativeLibrary> LOADED = new ConcurrentHashMap<>();

    private Pointer handle;

    Session(Backend backend) {
        PointerByReference made = new PointerByReference();
        check(invoke("rbl_create", made, backend.code));
        handle = made.getValue();
    }

    synchronized void call(Operands operands) { check(invoke(operands.routine, withHandle(operands))); }

    /** Runs on a thread of its own, since OpenBLAS's threaded LU overflows the stack of an ordinary Java thread. */
    synchronized void verify(Operands operands) {
        Object[] arguments = withHandle(operands);
        Function function = load(VERIFY).getFunction(operands.routine);
        Executor deepStack = task -> new Thread(null, task, operands.routine, LAPACK_STACK_BYTES).start();
        check(CompletableFuture.supplyAsync(() -> function.invokeInt(arguments), deepStack).join());
    }

    synchronized void close() {
        Pointer closing = handle;
        handle = null;
        check(invoke("rbl_destroy", closing));
    }

    static String text(String function, Object... arguments) {
        return load(CORE).getFunction(function).invokeString(arguments, false);
    }

    private Object[] withHandle(Operands operands) {
        if (handle == null) {
            throw new IllegalStateException(operands.routine + ": the handle is closed");
        }
        operands.values.add(0, handle);
        return operands.values.toArray();
    }

    private static int invoke(String function, Object... arguments) {
        return load(CORE).getFunction(function).invokeInt(arguments);
    }

    private static NativeLibrary load(String library) {
        return LOADED.computeIfAbsent(library, NativeLibrary::getInstance);
    }

    private void check(int status) {
        if (status == 0) {
            return;
        }
        String name = text("rbl_status_name", status);
        String message = text("rbl_last_error", handle);
        throw name.equals(NotVerifiedException.STATUS) ? new NotVerifiedException(message)
                                                       : new RoundblasException(name, message);
    }
}
