(* Lemma 13 of exact.md: the test that decides a rounding from residues, in double-word arithmetic. The definitions
   follow src/arith/exact/product/rough.h operation by operation. Overflow is not modelled, since the code then leaves
   the entry undecided. The intermediate bounds are simpler than those of the written proof, but the conclusion is the
   same. *)
From Coq Require Import Reals Lra Lia List ZArith.
From Flocq Require Import Core.
From Roundblas Require Import Constants Nearest.
Import ListNotations.
Open Scope R_scope.

Ltac rounding x size :=
  let E := fresh "Error" in assert (E : Rabs (RN x - x) <= u * size + eta) by (apply RN_error; linear).

(** The fraction X / P. Each group of moduli has a share Y and a product Pg, and 1 / Pg is split into three pieces. *)

Record group := { share : Z; product : Z; piece0 : Z; piece1 : Z; rest : R }.

Definition valid_group g :=
  (1 <= product g <= 2 ^ 24 /\ 0 <= share g <= 9 * product g /\
   0 <= piece0 g /\ piece0 g * product g <= 2 ^ 45 /\ 0 <= piece1 g <= 2 ^ 22)%Z /\
  0 <= rest g <= second_piece_unit /\
  Rabs (IZR (piece0 g) * first_piece_unit + IZR (piece1 g) * second_piece_unit + rest g - / IZR (product g))
    <= 2 * u * second_piece_unit.

(* This follows rbl_add_fraction: it sums one of the three pieces times the share, over all groups. *)
Definition chain (piece : group -> R) := fold_right (fun g sum => RN (IZR (share g) * piece g + sum)) 0.
Definition term0 := chain (fun g => IZR (piece0 g) * first_piece_unit).
Definition term1 := chain (fun g => IZR (piece1 g) * second_piece_unit).
Definition term2 := chain rest.
Definition exact_fraction := fold_right (fun g sum => IZR (share g) / IZR (product g) + sum) 0.

Lemma fraction_sums groups : Forall valid_group groups -> (length groups <= most_groups)%nat ->
  let n := Z.of_nat (length groups) in
  exists m0 m1, (0 <= m0 <= n * 9 * 2 ^ 45 /\ 0 <= m1 <= n * 9 * 2 ^ 46)%Z /\
    term0 groups = IZR m0 * bpow radix2 (-45) /\ term1 groups = IZR m1 * bpow radix2 (-67) /\
    Rabs (term2 groups) <= IZR n * 9.01 * 0x1p-43 /\
    Rabs (term0 groups + term1 groups + term2 groups - exact_fraction groups) <= IZR n * 91 * 0x1p-96.
Proof.
  unfold most_groups. induction 1 as [|g l (G & Rest & Cut) _ IH]; intros N.
  - exists 0%Z, 0%Z. simpl. repeat split; try lia; linear.
  - simpl in N. destruct IH as (m0 & m1 & M & E0 & E1 & Size & Error); [lia|].
    simpl length. rewrite Nat2Z.inj_succ. cbv zeta. rewrite succ_IZR.
    assert (Hn : (0 <= Z.of_nat (length l) <= 7)%Z) by lia. set (n := Z.of_nat (length l)) in *. clearbody n.
    assert (0 <= share g * piece0 g <= 9 * 2 ^ 45)%Z by nia.
    assert (0 <= share g * piece1 g <= 9 * 2 ^ 46)%Z by (assert (share g <= 9 * 2 ^ 24)%Z by lia; nia).
    exists (share g * piece0 g + m0)%Z, (share g * piece1 g + m1)%Z. split; [lia|].
    assert (N0 : term0 (g :: l) = IZR (share g * piece0 g + m0) * bpow radix2 (-45)).
    { rewrite <- RN_exact by (apply multiple_is_double; lia). apply (f_equal RN).
      change (_ l) with (term0 l). rewrite E0, plus_IZR, mult_IZR. unfold first_piece_unit. simpl. lra. }
    assert (N1 : term1 (g :: l) = IZR (share g * piece1 g + m1) * bpow radix2 (-67)).
    { rewrite <- RN_exact by (apply multiple_is_double; lia). apply (f_equal RN).
      change (_ l) with (term1 l). rewrite E1, plus_IZR, mult_IZR. unfold second_piece_unit. simpl. lra. }
    do 2 (split; auto). rewrite N0, N1, !plus_IZR, !mult_IZR. rewrite E0, E1 in Error.
    change (term2 (g :: l)) with (RN (IZR (share g) * rest g + term2 l)). simpl in Error |- *.
    assert (Y : Rabs (IZR (share g)) <= 150994944) by (rewrite <- abs_IZR; apply IZR_le; lia).
    assert (0 <= IZR n <= 7) by (split; apply IZR_le; lia).
    unfold first_piece_unit, second_piece_unit in *.
    assert (R : Rabs (rest g) <= 0x1p-67) by linear.
    pose proof (product_size _ _ _ _ Y Cut). pose proof (product_size _ _ _ _ Y R). clear Y R Cut E0 E1 N0 N1.
    rounding (IZR (share g) * rest g + term2 l) (72.1 * 0x1p-43). linear.
Qed.

Lemma shift_finds_integer x q : Rabs (x - IZR q) < / 2 -> Rabs x <= 100 ->
  RN (RN (x + integer_shift) - integer_shift) = IZR q.
Proof.
  intros Near Small. replace integer_shift with (IZR 6755399441055744) by (unfold integer_shift; lra).
  replace (RN (x + _)) with (IZR (q + 6755399441055744)).
  - rewrite plus_IZR. replace (_ - _) with (IZR q * bpow radix2 0) by (simpl; ring).
    rewrite RN_exact; [simpl; ring|]. apply multiple_is_double; [|lia].
    apply lt_IZR. rewrite abs_IZR. simpl. split_Rabs; lra.
  - unfold RN, round, scaled_mantissa, cexp, F2R. rewrite (mag_unique_pos radix2 _ 53) by (simpl; linear). simpl.
    rewrite !Rmult_1_r. f_equal. symmetry. apply Znearest_imp. rewrite plus_IZR. split_Rabs; lra.
Qed.

(* These follow the first two lines of rbl_rough_sum_of. *)
Definition without_integer groups := RN (term0 groups - RN (RN (term0 groups + integer_shift) - integer_shift)).
Definition fraction_high groups := RN (without_integer groups + term1 groups).
Definition fraction_low groups := RN (two_sum_error (without_integer groups) (term1 groups) + term2 groups).

(* Here x stands for X / P, as in lemma 5. *)
Theorem lemma_13_fraction groups q x :
  Forall valid_group groups -> (length groups <= most_groups)%nat ->
  exact_fraction groups = IZR q + x -> Rabs x <= 0.499 ->
  Rabs (fraction_high groups) <= 0.5 /\ Rabs (fraction_low groups) <= 73 * 0x1p-43 /\
  Rabs (x - (fraction_high groups + fraction_low groups)) <= 802 * 0x1p-96.
Proof.
  intros V N E X. destruct (fraction_sums groups V N) as (m0 & m1 & M & E0 & E1 & Size & Error).
  unfold most_groups in N. assert (0 <= IZR (Z.of_nat (length groups)) <= 8) by (split; apply IZR_le; lia).
  assert (T0 : 0 <= term0 groups <= 72).
  { assert (0 <= IZR m0 <= 2533274790395904) by (split; apply IZR_le; lia). rewrite E0; simpl; lra. }
  assert (T1 : 0 <= term1 groups <= 0x1p-14).
  { assert (0 <= IZR m1 <= 9007199254740992) by (split; apply IZR_le; lia). rewrite E1; simpl; lra. }
  assert (Near : Rabs (term0 groups - IZR q) <= 0.4991) by linear.
  assert (W : without_integer groups = term0 groups - IZR q).
  { unfold without_integer. rewrite (shift_finds_integer _ q); [|lra|linear]. apply RN_exact.
    replace (_ - _) with (IZR (m0 - q * 35184372088832) * bpow radix2 (-45))
      by (rewrite E0, minus_IZR, mult_IZR; simpl; lra).
    apply multiple_is_double; [|lia]. apply lt_IZR. rewrite abs_IZR, minus_IZR, mult_IZR.
    rewrite E0 in Near. simpl in Near |- *. clear - Near. split_Rabs; lra. }
  assert (D : double (term1 groups)) by (rewrite E1; apply multiple_is_double; lia).
  pose proof (two_sum_is_exact (without_integer groups) _ (RN_double _) D). unfold fraction_high, fraction_low.
  clear E0 E1. rounding (without_integer groups + term1 groups) 0.5.
  rounding (two_sum_error (without_integer groups) (term1 groups) + term2 groups) (72.5 * 0x1p-43). linear.
Qed.

(** The integer X. P0 and P1 are the high and the low word of P, and unit is the scale 2^e of lemma 4. *)

(* This follows rbl_rough_product. *)
Definition product_low f h l := RN (f * l + RN (f * h - RN (f * h))).

(* These follow the last two lines of rbl_rough_sum_of. *)
Definition sum_high P0 h unit := RN (RN (P0 * h) * unit).
Definition sum_low P0 P1 h l unit := RN (RN (P1 * h + product_low P0 h l) * unit).

Definition in_two_words P P0 P1 := 1 <= P /\ Rabs P1 <= 0x1p-48 * P /\ Rabs (P0 + P1 - P) <= 0x1p-97 * P.

Lemma unit_in_range e : (least_exponent <= e)%Z -> 0x1p-1000 <= bpow radix2 e.
Proof. intros E%(bpow_le radix2). simpl in E. lra. Qed.

Theorem lemma_13_integer P P0 P1 x h l e :
  in_two_words P P0 P1 -> (least_exponent <= e)%Z ->
  Rabs h <= 0.5 -> Rabs l <= 73 * 0x1p-43 -> Rabs (x - (h + l)) <= 802 * 0x1p-96 ->
  let unit := bpow radix2 e in
  Rabs (sum_low P0 P1 h l unit) <= 0x1p-36 * (P * unit) /\
  Rabs (x * P * unit - (sum_high P0 h unit + sum_low P0 P1 h l unit)) <= 0x1p-84 * (P * unit) + 0x1p-74 * unit.
Proof.
  intros (HP & Low & Words) U%unit_in_range Hh Hl Hx unit. fold unit in U.
  assert (S0 : Rabs P0 <= 1.001 * P) by linear. assert (S : Rabs P <= P) by linear.
  assert (Shl : Rabs (h + l) <= 0.6) by linear.
  assert (Z : Rabs (RN (P1 * h + product_low P0 h l)) <= 0.9 * 0x1p-36 * P /\
              Rabs (x * P - (RN (P0 * h) + RN (P1 * h + product_low P0 h l))) <= 0x1p-84 * P).
  { pose proof (product_size _ _ _ _ S0 Hh). pose proof (product_size _ _ _ _ S0 Hl).
    pose proof (product_size _ _ _ _ Low Hh). pose proof (product_size _ _ _ _ Low Hl).
    pose proof (product_size _ _ _ _ Words Shl). pose proof (product_size _ _ _ _ S Hx).
    clear S0 S Shl Low Words Hh Hl Hx U. unfold product_low.
    rounding (P0 * h) P. rounding (P0 * h - RN (P0 * h)) (2 * u * P).
    rounding (P0 * l + RN (P0 * h - RN (P0 * h))) (74 * 0x1p-43 * P).
    rounding (P1 * h + RN (P0 * l + RN (P0 * h - RN (P0 * h)))) (74 * 0x1p-43 * P). linear. }
  destruct Z as [Z1 Z2]. assert (SU : Rabs unit <= unit) by (clear - U; linear).
  pose proof (product_size _ _ _ _ Z1 SU) as A. pose proof (product_size _ _ _ _ Z2 SU) as B.
  pose proof (RN_scaling_error _ e (RN_double (P0 * h))) as C.
  pose proof (RN_scaling_error _ e (RN_double (P1 * h + product_low P0 h l))) as D. fold unit in C, D.
  assert (F : unit <= P * unit) by (clear - U HP; nra). unfold sum_high, sum_low. clear - A B C D U F. linear.
Qed.

(** The result: a sum of at most four products f (h + l). *)

Record term := { factor : R; high_word : R; low_word : R }.
Record rough_sum := { high : R; low : R; size : R }.

Definition rough_product t :=
  let p := RN (factor t * high_word t) in
  {| high := p; low := product_low (factor t) (high_word t) (low_word t); size := Rabs p |}.

(* This follows rbl_add_rough_product. *)
Definition add_rough_product t s :=
  let p := rough_product t in
  {| high := RN (high s + high p);
     low := RN (low s + RN (low p + two_sum_error (high s) (high p)));
     size := RN (size s + size p) |}.

Definition rough_sum_of first := fold_right add_rough_product (rough_product first).
Definition value t := factor t * (high_word t + low_word t).
Definition low_size t := Rabs (factor t * low_word t).
Definition total (f : term -> R) first := fold_right (fun t sum => f t + sum) (f first).

(* The invariant of a computed sum s of n products f (h + l). V is its exact value, and W is the sum of the magnitudes
   |f l|. *)
Definition tracks n s V W :=
  double (high s) /\ double (size s) /\ 0 <= W /\ Rabs (high s) <= size s /\
  Rabs (low s) <= (1 + n / 64) * ((2 * n - 1) * u * size s + W) + (8 * n - 3) * eta /\
  Rabs (V - (high s + low s)) <= (32 * n - 28) * u * u * size s + (3 * n - 1) * u * W + (8 * n - 4) * eta.

Lemma product_tracks t : tracks 1 (rough_product t) (value t) (low_size t).
Proof.
  destruct t as [f h l]. unfold tracks, value, low_size, rough_product, product_low; simpl.
  split; [apply RN_double|]. split; [apply generic_format_abs, RN_double|].
  pose proof (within_abs (f * l)). pose proof (within_abs (RN (f * h))).
  assert (Rabs (f * h - RN (f * h)) <= 1.001 * u * Rabs (RN (f * h)) + 2 * eta).
  { pose proof (RN_error _ _ (Rle_refl (Rabs (f * h)))) as E. apply Rabs_le_inv in E. apply Rabs_le.
    revert E. unfold Rabs at 1 2. case Rcase_abs; lra. }
  rounding (f * h - RN (f * h)) (1.001 * u * Rabs (RN (f * h)) + 2 * eta).
  rounding (f * l + RN (f * h - RN (f * h))) (Rabs (f * l) + 1.002 * u * Rabs (RN (f * h)) + 4 * eta). linear.
Qed.

Lemma addition_tracks n t s V W : n = 1 \/ n = 2 \/ n = 3 ->
  tracks n s V W -> tracks (n + 1) (add_rough_product t s) (value t + V) (low_size t + W).
Proof.
  intros N (DH & DZ & HW & HZ & HL & HV). destruct (product_tracks t) as (Dp & Dz & Hw & Hz & Hl & Hv).
  unfold add_rough_product. set (p := rough_product t) in *. clearbody p. unfold tracks; simpl.
  do 2 (split; [apply RN_double|]).
  pose proof (two_sum_is_exact _ _ DH Dp) as Exact. pose proof (RN_sum_error _ _ DH Dp) as Lost.
  set (e := two_sum_error _ _) in *. set (z := RN (size s + size p)).
  assert (Hh : Rabs (RN (high s + high p)) <= z) by (rewrite RN_abs; apply RN_monotone; clear - HZ Hz; linear).
  assert (Zs : size s <= z) by (rewrite <- (RN_exact _ DZ); apply RN_monotone; clear - Hz; linear).
  assert (Zp : size p <= z) by (rewrite <- (RN_exact _ Dz); apply RN_monotone; clear - HZ; linear).
  assert (Lost' : Rabs (RN (high s + high p) - (high s + high p)) <= u * z) by (clear - Lost Hh; lra). clear Lost.
  rounding (low p + e) (2.02 * u * z + 1.02 * low_size t + 8 * eta).
  destruct N as [->|[->| ->]];
    (rounding (low s + RN (low p + e)) (7.3 * u * z + 1.05 * (low_size t + W) + 34 * eta); linear).
Qed.

Lemma sum_tracks first others : (length others <= 3)%nat ->
  tracks (INR (length others) + 1) (rough_sum_of first others) (total value first others) (total low_size first others).
Proof.
  induction others as [|t l IH]; intros N.
  - simpl. rewrite Rplus_0_l. apply product_tracks.
  - simpl length in *. rewrite S_INR. apply addition_tracks; [|apply IH; lia].
    destruct (length l) as [|[|[|]]]; simpl; (lra || lia).
Qed.

(* This follows rbl_rough_error. Here a0 and a1 are the parts of alpha, and E is the computed bound of lemma 4. *)
Definition rough_error P0 a0 a1 E unit :=
  let of_fraction := RN (P0 * fraction_margin + scaling_margin) in
  let of_integer := RN (E * cut_margin + of_fraction) in
  RN (RN (Rabs a0 + Rabs a1) * RN (of_integer * unit) + underflow_loss).

(* This follows rbl_rough_reach. *)
Definition reach s error := RN (RN (size s + Rabs (low s)) * size_margin + error).

(* A bound on the error of a scaled sum, from truncating the lines to integers and from rounding the fraction. The true
   error of the truncation may exceed the computed E by the factor of lemma 2. *)
Definition sum_loss P E unit := (1 + 0x1p-8) * (E * unit) + 0x1p-84 * (P * unit) + 0x1p-74 * unit.

Lemma rough_error_is_enough P P0 P1 a0 a1 E unit :
  in_two_words P P0 P1 -> double a0 -> double a1 -> 0 <= E -> 0x1p-1000 <= unit ->
  (1 + 0x1p-10) * ((Rabs a0 + Rabs a1) * (sum_loss P E unit + 0x1p-85 * (P * unit))) + 0x1p-1021
    <= rough_error P0 a0 a1 E unit.
Proof.
  intros (HP & Low & Words) D0 D1 HE U. unfold rough_error, fraction_margin, scaling_margin, cut_margin, underflow_loss.
  cbv zeta. assert (0.999 * P <= P0) by linear. clear Low Words.
  set (f := RN (P0 * _ + _)). eassert (F : 0 <= f /\ _) by (apply RN_positive; lra). fold f in F.
  set (i := RN (E * _ + _)). eassert (I : 0 <= i /\ _) by (apply RN_positive; lra). fold i in I.
  assert (I' : 1.007 * E + 0.99 * 0x1p-83 * P + 0x1p-21 <= i) by lra. clear F I.
  apply (Rmult_le_compat_r unit) in I'; [|lra]. assert (0 <= E * unit /\ 0 <= P * unit) by (clear - HE HP U; nra).
  set (loss := sum_loss P E unit + _). assert (L : 0 <= loss) by (unfold loss, sum_loss; lra).
  assert (S : 1.002 * loss <= RN (i * unit)) by (destruct (RN_positive (i * unit)); unfold loss, sum_loss; lra).
  pose proof (Rabs_pos a0). pose proof (Rabs_pos a1).
  assert (A : 0.9999 * (Rabs a0 + Rabs a1) <= RN (Rabs a0 + Rabs a1)).
  { pose proof (RN_sum_error _ _ (generic_format_abs _ _ _ D0) (generic_format_abs _ _ _ D1)) as Error.
    rewrite (Rabs_pos_eq (RN _)) in Error by (apply RN_positive; lra). linear. }
  eassert (M : _ * _ <= _ * _) by (apply Rmult_le_compat; [| |exact A|exact S]; lra).
  assert (0 <= (Rabs a0 + Rabs a1) * loss) by (apply Rmult_le_pos; lra). clearbody loss.
  destruct (RN_positive (RN (Rabs a0 + Rabs a1) * RN (i * unit) + 0x1p-1020)); lra.
Qed.

(* The two hypotheses on the terms are the two conclusions of [lemma_13_integer], times the parts of alpha. *)
Lemma ends_enclose P P0 P1 a0 a1 E e first others v :
  in_two_words P P0 P1 -> double a0 -> double a1 -> 0 <= E -> (least_exponent <= e)%Z -> (length others <= 3)%nat ->
  let unit := bpow radix2 e in
  total low_size first others <= (Rabs a0 + Rabs a1) * (0x1p-36 * (P * unit)) ->
  Rabs (v - total value first others) <= (Rabs a0 + Rabs a1) * sum_loss P E unit ->
  let s := rough_sum_of first others in
  let R := reach s (rough_error P0 a0 a1 E unit) in
  high s + RN (low s - R) <= v <= high s + RN (low s + R).
Proof.
  intros HP D0 D1 HE U%unit_in_range N unit HW HV s.
  pose proof (rough_error_is_enough P P0 P1 a0 a1 E unit HP D0 D1 HE U) as Enough.
  destruct (sum_tracks first others N) as (_ & _ & W0 & Z & HL & HS). fold s in Z, HL, HS.
  set (error := rough_error _ _ _ _ _) in *. set (loss := sum_loss P E unit) in *. clearbody error loss s unit.
  unfold reach, size_margin. pose proof (within_abs (low s)). assert (0 <= size s) by (clear - Z; linear). clear Z U.
  assert (0 <= error) by (clear HL HS; linear).
  set (a := RN (size s + _)). eassert (A : 0 <= a /\ _) by (apply RN_positive; lra). fold a in A.
  set (R := RN (a * _ + _)). eassert (B : 0 <= R /\ _) by (apply RN_positive; lra). fold R in B. cbv zeta.
  assert (Rabs (RN (low s - R) - (low s - R)) <= u * (Rabs (low s) + R) + eta) by (apply RN_error, Rabs_le; lra).
  assert (Rabs (RN (low s + R) - (low s + R)) <= u * (Rabs (low s) + R) + eta) by (apply RN_error, Rabs_le; lra).
  apply Rle_ge in HL. destruct (length others) as [|[|[|[|]]]]; try lia; simpl INR in *; linear.
Qed.

(** The whole lemma, for one part of an entry. *)

Section Entry.
Variables (P P0 P1 E : R) (e : Z).
Hypothesis moduli : in_two_words P P0 P1.
Hypothesis cuts : 0 <= E.
Hypothesis in_range : (least_exponent <= e)%Z.
Let unit := bpow radix2 e.

(* This says that the groups hold the residues of an integer X (lemma 5), and that S is near X times the unit (lemma
   4). *)
Definition residues_of groups S := exists q X,
  Forall valid_group groups /\ (length groups <= most_groups)%nat /\
  exact_fraction groups = IZR q + X / P /\ Rabs (X / P) <= 0.499 /\ Rabs (S - X * unit) <= (1 + 0x1p-8) * (E * unit).

Definition term_of_sum f groups :=
  {| factor := f; high_word := sum_high P0 (fraction_high groups) unit;
     low_word := sum_low P0 P1 (fraction_high groups) (fraction_low groups) unit |}.
Definition term_of_c (t : R * R) := {| factor := fst t; high_word := snd t; low_word := 0 |}.

Lemma term_of_sum_spec f groups S : residues_of groups S ->
  low_size (term_of_sum f groups) <= Rabs f * (0x1p-36 * (P * unit)) /\
  Rabs (f * S - value (term_of_sum f groups)) <= Rabs f * sum_loss P E unit.
Proof.
  intros (q & X & V & N & F & Small & Cut). destruct (lemma_13_fraction groups q _ V N F Small) as (A & B & C).
  destruct (lemma_13_integer P P0 P1 _ _ _ e moduli in_range A B C) as [L D]. fold unit in L, D.
  replace (X / P * P) with X in D by (field; destruct moduli; lra).
  unfold low_size, value; simpl. rewrite <- Rmult_minus_distr_l.
  split; apply product_size; auto using Rle_refl. unfold sum_loss. clear - D Cut. linear.
Qed.

(* The exact result v is a0 S0 + a1 S1, plus at most two products of a part of beta and a part of c. If a1 = 0, the code
   skips its product. *)
Theorem lemma_13 a0 a1 groups0 groups1 S0 S1 (beta_c : list (R * R)) :
  double a0 -> double a1 -> residues_of groups0 S0 -> (a1 <> 0 -> residues_of groups1 S1) -> (length beta_c <= 2)%nat ->
  let v := fold_right (fun t sum => fst t * snd t + sum) (a0 * S0 + a1 * S1) beta_c in
  let s := rough_sum_of (term_of_sum a0 groups0)
             (map term_of_c beta_c ++ if Req_EM_T a1 0 then [] else [term_of_sum a1 groups1]) in
  let R := reach s (rough_error P0 a0 a1 E unit) in
  let lower_end := high s + RN (low s - R) in
  let upper_end := high s + RN (low s + R) in
  lower_end <= v <= upper_end /\
  forall rounding, monotone rounding -> rounding lower_end = rounding upper_end -> rounding v = rounding lower_end.
Proof.
  intros D0 D1 [L0 V0]%(term_of_sum_spec a0) R1 N v s R lower_end upper_end.
  assert (lower_end <= v <= upper_end); [|split; auto; intros; eapply between_rounds_alike; eauto].
  apply (ends_enclose P P0 P1); auto; fold unit; unfold v; clear lower_end upper_end R s v.
  - rewrite app_length, map_length. destruct Req_EM_T; simpl; lia.
  - clear N. induction beta_c as [|t l IH]; simpl.
    + destruct Req_EM_T as [->|[]%R1%(term_of_sum_spec a1)]; simpl; rewrite ?Rabs_R0; lra.
    + unfold low_size at 1; simpl. rewrite Rmult_0_r, Rabs_R0. lra.
  - clear N. induction beta_c as [|t l IH]; simpl.
    + destruct Req_EM_T as [->|[]%R1%(term_of_sum_spec a1)]; simpl; rewrite ?Rabs_R0; linear.
    + unfold value at 1; simpl. linear.
Qed.
End Entry.

(* One modulus, 256, with X = 3 and no cuts. *)
Example an_entry :
  in_two_words 256 256 0 /\
  residues_of 256 0 0 [{| share := 259; product := 256; piece0 := 2 ^ 37; piece1 := 0; rest := 0 |}] 3.
Proof.
  split; [unfold in_two_words; linear|]. exists 1%Z, 3. split; [|split; [unfold most_groups; simpl; lia|simpl; linear]].
  constructor; [|constructor]. unfold valid_group, first_piece_unit, second_piece_unit; simpl. split; [lia|linear].
Qed.
