(* These examples meet the hypotheses of the theorems on bounds, intervals and solves, which shows that none of those
   theorems is vacuous. *)
From Coq Require Import Reals Lra Lia List.
From Flocq Require Import Core BinarySingleNaN.
From Coquelicot Require Import Complex.
From Roundblas Require Import Sums Bounds RoundingError Intervals Verification.
Import ListNotations.
Open Scope R_scope.

#[local] Instance digits : Prec_gt_0 53 := eq_refl.
#[local] Instance range : Prec_lt_emax 53 1024 := eq_refl.
Notation binary64 := (binary_float 53 1024).

Definition zero : binary64 := B754_zero false.
Definition one := @B754_finite 53 1024 false (2 ^ 52) (-52) eq_refl.
Definition tiny := @B754_finite 53 1024 false 1 (-1074) eq_refl.
Definition huge := @B754_finite 53 1024 false (2 ^ 53 - 1) 971 eq_refl.

Lemma one_is_1 : B2R one = 1.
Proof. change (B2R one) with (4503599627370496 * / 4503599627370496). lra. Qed.

Example the_ends_of_the_range :
  B2SF (mul Up tiny tiny) = B2SF tiny /\ B2SF (mul Down tiny tiny) = B2SF zero /\
  B2SF (mul Up huge huge) = SpecFloat.S754_infinity false /\ B2SF (mul Up huge (Bopp huge)) = B2SF (Bopp huge).
Proof. now vm_compute. Qed.

(* A negative alpha, with terms that underflow and overflow. *)
Example of_lemma_2 dir :
  let T := fma dir tiny (Bopp tiny) (mul dir huge (Bopp huge)) in
  bounds dir (real_result dir (Bopp one) T huge one)
         (B2R (Bopp one) * exact_sum [(tiny, tiny); (huge, huge)] + B2R huge * B2R one).
Proof. apply lemma_2; try easy; [repeat constructor | apply by_fma, by_product]. Qed.

Lemma chain_sums_to dir (terms : list (binary64 * binary64)) :
  sums_to dir terms (fold_right (fun t => fma dir (fst t) (snd t)) zero terms).
Proof. induction terms as [|[]]; now constructor. Qed.

(* alpha = i (1 + i), beta = 0, and any finite terms. *)
Example of_lemma_3 dir terms (F : complex_inputs terms) :=
  lemma_3 dir 1 one one terms _ _ _ None None (0, 0) ltac:(rewrite one_is_1; lra) ltac:(rewrite one_is_1; lra) F
    (chain_sums_to _ _) (chain_sums_to _ _) (chain_sums_to _ _) eq_refl eq_refl.

(* [0, 2] times the point 1. *)
Example of_I8 :
  let t := {| a := 2; b := 1; mA := one; rA := one; mB := one; rB := zero; magnitude_B := one |} in
  valid_term t /\ exists R, sums_to Up (radius_terms [t]) R /\ finite R.
Proof.
  split.
  - repeat split; apply bounds_finite; try easy; cbn [a b mA rA mB rB magnitude_B beyond]; rewrite one_is_1;
      simpl; split_Rabs; lra.
  - eexists. split; [apply chain_sums_to | now vm_compute].
Qed.

Example of_I19 : finite (mul Up one one).
Proof.
  apply (I19 Up [(one, one)] _ 1); [apply by_product | repeat constructor | unfold epsilon; simpl; lra | | simpl; lra].
  cbn [magnitudes total fold_right fst snd]. rewrite one_is_1. split_Rabs; lra.
Qed.

Example of_I20 : holds_AB 10 (9 - 0.01 - 2) (9 + 2) /\ is_narrow 9 (-9) 1.99 (9 - 0.01 - 2) (9 + 2).
Proof.
  destruct (I20_row_1 10 9 9 (-9) 0.01 1.99 2 0.01) as [? Narrow]; [split_Rabs; lra | lra | lra |].
  split; [easy | apply Narrow; lra].
Qed.

(* Two sizes have the scaled errors 1.5 and -2.5, whose integer approximations D are 1 and -3. *)
Example of_I18 := I18_errors [true; false] ltac:(easy) 1
  (fun first => if first then 1.5 else -2.5) (fun first => if first then 1 else -3)
  Rlt_0_1 ltac:(intros [] _; split_Rabs; lra).

(* The system is 2 x = 2, with the approximate inverse 0.4 and the approximate solution 0.9. So G = 0.2, r = 0.2 and d =
   0.08. *)
Notation matrix x := (fun _ _ : nat => RtoC x).
Notation vector x := (fun _ : nat => RtoC x).
Notation always x := (fun _ : nat => x).

Ltac in_one_unknown :=
  try (split; [lra|]); intros i [<-|[]]; try intros j [<-|[]];
  unfold defect, product, apply, identity, times, moduli; simpl;
  repeat (rewrite <- RtoC_mult || rewrite <- RtoC_plus || rewrite <- RtoC_minus); rewrite ?Cmod_R;
  try apply (f_equal RtoC); try split_Rabs; lra.

Example of_lemma_4 :=
  lemma_4 1 (matrix 0.4) (matrix 2) (matrix 2) (matrix 0) (always (always 0)) (always (always 0.2)) 0
    ltac:(in_one_unknown) ltac:(in_one_unknown).

Example of_lemma_6 :=
  lemma_6 1 (matrix 0.4) (matrix 2) (matrix 2) (matrix 0) (vector 2) (vector 2) (vector 0) (vector 0.9) (vector 0)
    (vector 0.2) (vector 0.08) (always (always 0)) (always 0) (always 0) (always 0) (always 0) (always 0)
    ltac:(in_one_unknown) ltac:(in_one_unknown) ltac:(in_one_unknown) ltac:(in_one_unknown) ltac:(in_one_unknown)
    ltac:(in_one_unknown).

Example of_lemma_7 : is_error_bound 1 (vector 1) (vector 0.9) (vector 0.08) (always (0 + 0.08 * 0.2 / (1 - 0.2))).
Proof.
  apply (lemma_7_first 1 (matrix 0.4) (matrix 2) (always (always 0.2)) (always 1) (always 0.2) 0.2)
    with (b := vector 2) (s := always 0); in_one_unknown.
Qed.
