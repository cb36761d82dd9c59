(* The model of arithmetic for the proofs of exact.md: rounding to nearest in binary64, with subnormal numbers but
   without overflow. *)
From Coq Require Import Reals Lra Lia ZArith.
From Flocq Require Import Core Relative Plus_error Mult_error Pff2Flocq.
Open Scope R_scope.

Definition double := generic_format radix2 (FLT_exp (-1074) 53).
Definition RN := round radix2 (FLT_exp (-1074) 53) ZnearestE.
Notation u := 0x1p-53.
Notation eta := 0x1p-1075.

#[export] Instance has_53_digits : Prec_gt_0 53 := eq_refl.

(* This tactic splits each |x| <= y into two inequalities, and then uses linear arithmetic. *)
Ltac linear := repeat match goal with H : Rabs _ <= _ |- _ => apply Rabs_le_inv in H end;
               repeat apply conj; try apply Rabs_le; lra.

Lemma within_abs x : 0 <= Rabs x /\ - Rabs x <= x <= Rabs x.
Proof. split_Rabs; lra. Qed.

Lemma product_size x y a b : Rabs x <= a -> Rabs y <= b -> Rabs (x * y) <= a * b.
Proof. intros. rewrite Rabs_mult. apply Rmult_le_compat; auto using Rabs_pos. Qed.

Lemma RN_double x : double (RN x).
Proof. apply generic_format_round; auto with typeclass_instances. Qed.

Lemma RN_exact x : double x -> RN x = x.
Proof. apply round_generic; auto with typeclass_instances. Qed.

Lemma RN_monotone x y : x <= y -> RN x <= RN y.
Proof. apply round_le; auto with typeclass_instances. Qed.

Lemma RN_abs x : Rabs (RN x) = RN (Rabs x).
Proof. symmetry. apply round_NE_abs; auto with typeclass_instances. Qed.

Lemma RN_error x size : Rabs x <= size -> Rabs (RN x - x) <= u * size + eta.
Proof.
  intros S. unfold RN.
  destruct (error_N_FLT radix2 (-1074) 53 eq_refl (fun n => negb (Z.even n)) x) as (d & e & D & E & _ & ->).
  pose proof (product_size _ _ _ _ S D) as P. simpl in P, E. clear D. linear.
Qed.

Lemma RN_positive x : 0 <= x -> 0 <= RN x /\ (1 - u) * x - eta <= RN x <= (1 + u) * x + eta.
Proof.
  intros P. split.
  - rewrite <- (RN_exact 0) by apply generic_format_0. now apply RN_monotone.
  - assert (E : Rabs (RN x - x) <= u * x + eta) by (apply RN_error; linear). linear.
Qed.

(* A sum of doubles loses nothing to underflow. *)
Lemma RN_sum_error x y : double x -> double y -> Rabs (RN (x + y) - (x + y)) <= u * Rabs (RN (x + y)).
Proof.
  intros X Y. destruct (FLT_plus_error_N_round_ex radix2 (-1074) 53 (fun n => negb (Z.even n)) x y X Y) as (d & D & E).
  fold RN in E. pose proof (product_size _ _ _ _ (Rle_refl (Rabs (RN (x + y)))) D) as P.
  unfold u_ro in P; simpl in P. clear D. linear.
Qed.

(* Multiplying a double by a power of two is exact, unless the result underflows. *)
Lemma RN_scaling_error x e : double x -> Rabs (RN (x * bpow radix2 e) - x * bpow radix2 e) <= eta.
Proof.
  intros X. destruct (Z_le_gt_dec (-1074 + 53 - mag radix2 x) e).
  - rewrite RN_exact by now apply mult_bpow_exact_FLT. linear.
  - eapply Rle_trans; [apply error_le_half_ulp; auto with typeclass_instances|].
    rewrite ulp_FLT_small; [simpl; lra | exact has_53_digits |].
    rewrite Rabs_mult, (Rabs_pos_eq (bpow _ _)) by apply bpow_ge_0.
    eapply Rlt_le_trans; [apply Rmult_lt_compat_r; [apply bpow_gt_0 | apply (bpow_mag_gt radix2)]|].
    rewrite <- bpow_plus. apply bpow_le. lia.
Qed.

Lemma multiple_is_double m e : (Z.abs m < 2 ^ 53)%Z -> (-1074 <= e)%Z -> double (IZR m * bpow radix2 e).
Proof. intros. apply generic_format_FLT. now exists (Float radix2 m e). Qed.

(* The error that rbl_two_sum returns, operation by operation. *)
Definition two_sum_error (old x : R) :=
  let rounded := RN (old + x) in
  let taken := RN (rounded - old) in
  RN (RN (old - RN (rounded - taken)) + RN (x - taken)).

Theorem two_sum_is_exact x y : double x -> double y -> RN (x + y) + two_sum_error x y = x + y.
Proof.
  apply TwoSum_correct; try lia. intros n.
  rewrite Z.even_opp, Z.add_1_r, Z.even_succ, <- Z.negb_even. now destruct (Z.even n).
Qed.

(* The decision tests need only that the final rounding is monotone. That holds in every mode and format. It also holds
   with overflow, if two numbers beyond the range stand for the infinities. *)
Definition monotone (rounding : R -> R) := forall x y, x <= y -> rounding x <= rounding y.

Lemma between_rounds_alike rounding lo v hi :
  monotone rounding -> lo <= v <= hi -> rounding lo = rounding hi -> rounding v = rounding lo.
Proof. intros M [A%M B%M]. lra. Qed.

Example every_mode_is_monotone emin prec mode :
  Prec_gt_0 prec -> Valid_rnd mode -> monotone (round radix2 (FLT_exp emin prec) mode).
Proof. intros ? ? x y. apply round_le; auto with typeclass_instances. Qed.
