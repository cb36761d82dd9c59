(* I19 of intervals.md: how far a directed sum of products can be from the exact one, in any order of operations.
   The arithmetic is that of Bounds.v. That nothing overflows is proved, not assumed. *)
From Coq Require Import Reals Lra Lia List Permutation.
From Flocq Require Import Core BinarySingleNaN.
From Roundblas Require Import Sums Bounds.
Import ListNotations.
Open Scope R_scope.

Section Error.
Context {prec emax : Z} {has_digits : Prec_gt_0 prec} {has_range : Prec_lt_emax prec emax}.
Variable dir : direction.
Notation float := (binary_float prec emax).
Notation rounded := (round radix2 (SpecFloat.fexp prec emax) (round_mode (mode_of dir))).

Definition epsilon := bpow radix2 (1 - prec).
Definition least_normal := bpow radix2 (2 - emax).
Definition magnitudes := total (fun t : float * float => Rabs (B2R (fst t) * B2R (snd t))).

Lemma magnitudes_spec terms : Rabs (exact_sum terms) <= magnitudes terms.
Proof. apply total_abs. intros; lra. Qed.

Lemma rounded_error z : Rabs (rounded z - z) <= epsilon * Rabs z + epsilon * least_normal.
Proof.
  eapply Rle_trans; [apply error_le_ulp; auto using valid_rnd_round_mode, fexp_correct|].
  change (SpecFloat.fexp prec emax) with (FLT_exp (3 - emax - prec) prec).
  assert (0 < epsilon /\ 0 < least_normal) as [] by (split; apply bpow_gt_0). pose proof (Rabs_pos z).
  destruct (Rlt_le_dec (Rabs z) (bpow radix2 (3 - emax - prec + prec - 1))) as [Small|Large].
  - rewrite ulp_FLT_small; auto; [|eapply Rlt_le_trans; [exact Small | apply bpow_le; lia]].
    replace (3 - emax - prec)%Z with (1 - prec + (2 - emax))%Z by lia. rewrite bpow_plus. fold epsilon least_normal.
    nra.
  - apply ulp_FLT_le in Large. fold epsilon in Large. nra.
Qed.

Section Budget.
(* An operation whose exact result is at most the ceiling in magnitude errs by at most epsilon times that result, plus
   h. *)
Variables h ceiling : R.
Hypothesis h_positive : 0 <= h.
Hypothesis ceiling_in_range : ceiling < bpow radix2 emax.
Hypothesis one_error : forall z, Rabs z <= ceiling -> Rabs (rounded z - z) <= epsilon * Rabs z + h.

(* Let the magnitudes of n terms add up to T. The budget bounds T plus the error of their computed sum, which has at
   most 2 n - 1 inexact operations. *)
Definition budget n T := (1 + epsilon) ^ n * (T + INR (2 * n - 1) * h).

Lemma budget_positive n T : 0 <= T -> 0 <= budget n T.
Proof.
  intros. pose proof (bpow_gt_0 radix2 (1 - prec)). pose proof (pos_INR (2 * n - 1)).
  apply Rmult_le_pos; [apply pow_le; unfold epsilon; lra | nra].
Qed.

Lemma budget_grows n k T : 0 <= T -> (n < k)%nat ->
  (1 + epsilon) * budget n T <= (1 + epsilon) ^ k * (T + INR (2 * n - 1) * h).
Proof.
  intros P N. unfold budget. rewrite <- Rmult_assoc. pose proof (pos_INR (2 * n - 1)).
  apply Rmult_le_compat_r; [nra|]. apply (Rle_pow _ (S n)); auto. generalize (bpow_gt_0 radix2 (1 - prec)).
  unfold epsilon; lra.
Qed.

Lemma power_at_least k : 1 + INR k * epsilon <= (1 + epsilon) ^ k.
Proof. apply poly, bpow_gt_0. Qed.

Lemma budget_fma n p T : 0 <= p -> 0 <= T -> (1 + epsilon) * (p + budget n T) + h <= budget (S n) (p + T).
Proof.
  intros P HT. pose proof (budget_grows n (S n) T HT (le_n _)). pose proof (power_at_least (S n)) as Q.
  assert (0 < epsilon) by apply bpow_gt_0. rewrite S_INR in Q. pose proof (pos_INR n).
  assert (C : INR (2 * n - 1) + 1 <= INR (2 * S n - 1)) by (rewrite <- S_INR; apply le_INR; lia).
  unfold budget at 2. set (q := _ ^ S n) in *. assert (1 + epsilon <= q) by nra.
  assert (h <= q * h) by nra. apply (Rmult_le_compat_l (q * h)) in C; nra.
Qed.

Lemma budget_sum n k T U : (0 < n)%nat -> (0 < k)%nat -> 0 <= T -> 0 <= U ->
  (1 + epsilon) * (budget n T + budget k U) + h <= budget (n + k) (T + U).
Proof.
  intros N K HT HU. pose proof (budget_grows n (n + k) T HT ltac:(lia)).
  pose proof (budget_grows k (n + k) U HU ltac:(lia)).
  unfold budget at 3. replace (2 * (n + k) - 1)%nat with (S (2 * n - 1 + (2 * k - 1))) by lia. rewrite S_INR, plus_INR.
  assert (1 <= (1 + epsilon) ^ (n + k))
    by (apply pow_R1_Rle; generalize (bpow_gt_0 radix2 (1 - prec)); unfold epsilon; lra).
  assert (h <= (1 + epsilon) ^ (n + k) * h) by nra. lra.
Qed.

(* Here z is the exact result of one operation on computed operands, and S is the exact sum that z approximates. *)
Lemma step z S T before after :
  Rabs S <= T -> Rabs (z - S) + T <= before -> (1 + epsilon) * before + h <= after -> after <= ceiling ->
  Rlt_bool (Rabs (rounded z)) (bpow radix2 emax) = true /\ Rabs (rounded z - S) + T <= after.
Proof.
  intros HS B A C. assert (0 < epsilon) by apply bpow_gt_0.
  assert (Z : Rabs z <= before) by (clear - HS B; split_Rabs; lra). pose proof (Rabs_pos z).
  assert (E : Rabs (rounded z - z) <= after - before) by (eapply Rle_trans; [apply one_error|]; nra).
  clear - HS B C E ceiling_in_range. split; [apply Rlt_bool_true|]; split_Rabs; lra.
Qed.

Lemma magnitudes_positive terms : 0 <= magnitudes terms.
Proof. apply total_positive. intros; apply Rabs_pos. Qed.

Lemma within_budget terms (u : float) : sums_to dir terms u -> inputs terms ->
  budget (length terms) (magnitudes terms) <= ceiling ->
  finite u /\ Rabs (B2R u - exact_sum terms) + magnitudes terms <= budget (length terms) (magnitudes terms).
Proof.
  assert (Eps : 0 < epsilon) by apply bpow_gt_0. assert (Empty : budget 0 0 = 0) by (unfold budget; simpl; ring).
  induction 1 as [s|a b|a b l u _ IH|l r u v _ IHl _ IHr|l r u P _ IH]; intros F C.
  - split; [easy|]. simpl. rewrite Empty, Rminus_0_r, Rabs_R0. lra.
  - inversion_clear F as [|? ? [Fa Fb] _]. simpl in Fa, Fb.
    edestruct (step (B2R a * B2R b)) as [Fits Close];
      [apply (magnitudes_spec [(a, b)]) | | apply (budget_fma 0 _ 0 (Rabs_pos (B2R a * B2R b)) (Rle_refl 0))
      | exact C |].
    { simpl. rewrite Empty, !Rplus_0_r, Rminus_diag_eq, Rabs_R0 by easy. lra. }
    generalize (Bmult_correct _ _ _ _ (mode_of dir) a b). rewrite Fits, Fa, Fb. unfold mul. now intros (-> & ? & _).
  - inversion_clear F as [|? ? [Fa Fb] Fl]. simpl in Fa, Fb. pose proof (Rabs_pos (B2R a * B2R b)) as Pab.
    pose proof (budget_fma (length l) _ _ Pab (magnitudes_positive l)) as Grows.
    pose proof (budget_positive (length l) _ (magnitudes_positive l)).
    destruct IH as [Fu Eu]; [easy | simpl in C; nra |].
    edestruct (step (B2R a * B2R b + B2R u)) as [Fits Close];
      [apply (magnitudes_spec ((a, b) :: l)) | | exact Grows | exact C |].
    { simpl. replace (_ - _) with (B2R u - exact_sum l) by ring. lra. }
    generalize (Bfma_correct _ _ _ _ (mode_of dir) a b u Fa Fb Fu). cbv zeta. rewrite Fits. unfold fma.
    now intros (-> & ? & _).
  - apply Forall_app in F as [Fl Fr]. pose proof (magnitudes_spec (l ++ r)) as Size. revert C Size.
    unfold exact_sum, magnitudes. rewrite app_length, !total_app. fold magnitudes (@exact_sum prec emax). intros C Size.
    assert (Zero : forall x y : float, finite x -> finite y -> B2R x = 0 \/ B2R y = 0 ->
                   finite (add dir x y) /\ B2R (add dir x y) = B2R x + B2R y).
    { intros x y Fx Fy Z. generalize (Bplus_correct _ _ _ _ (mode_of dir) x y Fx Fy).
      destruct Z as [-> | ->]; rewrite ?Rplus_0_l, ?Rplus_0_r, round_generic, Rlt_bool_true
        by auto using valid_rnd_round_mode, generic_format_B2R, abs_B2R_lt_emax; now intros (? & ? & _). }
    pose proof (budget_positive (length l) _ (magnitudes_positive l)).
    pose proof (budget_positive (length r) _ (magnitudes_positive r)).
    destruct (Nat.eq_0_gt_0_cases (length l)) as [->%length_zero_iff_nil|Nl];
      [|destruct (Nat.eq_0_gt_0_cases (length r)) as [->%length_zero_iff_nil|Nr]].
    + simpl in *. rewrite !Rplus_0_l in *. destruct IHl as [Fu Eu], IHr as [Fv Ev]; auto; try lra.
      assert (Z : B2R u = 0) by (clear - Eu Empty; split_Rabs; lra).
      destruct (Zero u v) as [? ->]; auto. now rewrite Z, Rplus_0_l.
    + simpl in *. rewrite Nat.add_0_r, !Rplus_0_r in *. destruct IHl as [Fu Eu], IHr as [Fv Ev]; auto; try lra.
      assert (Z : B2R v = 0) by (clear - Ev Empty; split_Rabs; lra).
      destruct (Zero u v) as [? ->]; auto. now rewrite Z, Rplus_0_r.
    + pose proof (budget_sum _ _ _ _ Nl Nr (magnitudes_positive l) (magnitudes_positive r)) as Grows.
      destruct IHl as [Fu Eu], IHr as [Fv Ev]; auto; try nra.
      edestruct (step (B2R u + B2R v)) as [Fits Close]; [exact Size | | exact Grows | exact C |].
      { clear - Eu Ev. split_Rabs; lra. }
      generalize (Bplus_correct _ _ _ _ (mode_of dir) u v Fu Fv). rewrite Fits. unfold add. now intros (-> & ? & _).
  - revert C. unfold exact_sum, magnitudes. rewrite <- (Permutation_length P), <- !(total_reordered _ _ _ P).
    apply IH. unfold inputs. now rewrite P.
Qed.
End Budget.

Definition error_factor (K : nat) := (INR K + 3) * epsilon * (1 + 0x1p-6).

Lemma power_at_most K : INR K * epsilon <= 0x1p-7 -> (1 + epsilon) ^ K <= 1 + INR K * epsilon * (1 + 0x1p-6).
Proof.
  assert (0 < epsilon) by apply bpow_gt_0. induction K; [simpl; lra|]. rewrite S_INR. simpl. intros Small.
  assert ((1 + epsilon) ^ K <= 1 + INR K * epsilon * (1 + 0x1p-6)) by (apply IHK; lra).
  assert ((1 + epsilon) ^ K <= 1 + 0x1p-6) by lra. nra.
Qed.

(* With dir = Up, this says that P - E <= mA mB <= P. The paper's hypothesis T < MAX / 8 implies the one here, since MAX
   < 2^emax. *)
Theorem I19 terms (P : float) T :
  sums_to dir terms P -> inputs terms -> (INR (length terms) + 3) * epsilon <= 0x1p-7 ->
  magnitudes terms <= T -> T <= bpow radix2 emax / 8 ->
  let E := if Req_EM_T T 0 then 0 else error_factor (length terms) * T + least_normal in
  finite P /\ beyond dir (B2R P) (exact_sum terms) /\ Rabs (B2R P - exact_sum terms) <= E.
Proof.
  intros S F Few HT Range E. pose proof (magnitudes_positive terms) as M. pose proof (bpow_gt_0 radix2 emax).
  enough (finite P /\ Rabs (B2R P - exact_sum terms) <= E) as [FP ?].
  { repeat split; auto. apply bounds_finite; auto. now apply lemma_1_any_order. }
  unfold E. destruct Req_EM_T.
  - assert (Z : budget 0 (length terms) (magnitudes terms) = 0).
    { unfold budget. replace (magnitudes terms) with 0 by lra. ring. }
    destruct (within_budget 0 0) with (terms := terms) (u := P); auto; try lra; [|split; auto; lra].
    intros z Hz. replace z with 0 by (clear - Hz; split_Rabs; lra).
    rewrite round_0, Rminus_0_r, Rabs_R0 by apply valid_rnd_round_mode. lra.
  - assert (0 < epsilon /\ 0 < least_normal) as [] by (split; apply bpow_gt_0).
    assert (Least : least_normal * 4 <= bpow radix2 emax).
    { change 4 with (bpow radix2 2). unfold least_normal. rewrite <- bpow_plus. apply bpow_le.
      unfold Prec_gt_0, Prec_lt_emax in *. lia. }
    set (K := length terms) in *. pose proof (pos_INR K). pose proof (power_at_most K ltac:(lra)) as Q.
    assert (B : budget (epsilon * least_normal) K (magnitudes terms) <=
                magnitudes terms + (error_factor K * T + least_normal)).
    { assert (Count : INR (2 * K - 1) <= INR K + INR K) by (rewrite <- plus_INR; apply le_INR; lia).
      pose proof (pos_INR (2 * K - 1)). unfold budget, error_factor. rewrite <- (Rmult_assoc (INR _)).
      assert (0 <= INR (2 * K - 1) * epsilon <= 0x1p-6) by (clear Q; nra). set (c := INR (2 * K - 1) * epsilon) in *.
      assert (0 <= c * least_normal <= 0x1p-6 * least_normal) by (clear Q; nra).
      eapply Rle_trans; [apply Rmult_le_compat_r; [lra | exact Q]|]. clear Q.
      assert (0 <= INR K * epsilon <= 0x1p-7) by nra. assert (0 <= epsilon * T) by nra.
      assert (INR K * epsilon * magnitudes terms <= INR K * epsilon * T) by (apply Rmult_le_compat_l; lra).
      assert (INR K * epsilon * (c * least_normal) <= 1 * (c * least_normal)) by (apply Rmult_le_compat_r; lra). lra. }
    assert (error_factor K * T <= 1 * T) by (apply Rmult_le_compat_r; unfold error_factor; lra).
    destruct (within_budget (epsilon * least_normal) (bpow radix2 emax / 2)) with (terms := terms) (u := P);
      auto using rounded_error; fold K; try lra; [nra|]. subst K. split; auto; lra.
Qed.
End Error.

(* A large product has at most 2^15 terms, which meets the hypothesis of I19 even in binary32. *)
Example terms_are_few : (0x1p15 + 3) * @epsilon 24 <= 0x1p-7.
Proof. unfold epsilon; simpl. lra. Qed.
