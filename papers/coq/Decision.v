(* Lemma 3 of exact.md: the test that decides a rounding from a ball. The definitions follow src/arith/exact/ball.h
   operation by operation. Overflow, which leaves a ball undecided there, is not modelled. *)
From Coq Require Import Reals Lra Lia.
From Flocq Require Import Core.
From Roundblas Require Import Constants Nearest.
Open Scope R_scope.

(* By lemma 2, the true error may exceed a ball's radius by this factor, which covers 2^44 roundings of the radius. *)
Notation allowance := (1 + 0x1p-8).

Theorem lemma_2_allowance n : INR n <= 0x1p44 -> 1 < allowance * (1 - u) ^ n.
Proof.
  assert (1 - INR n * u <= (1 - u) ^ n); [|lra].
  induction n; [simpl; lra|]. rewrite S_INR. simpl. pose proof (pos_INR n). lra.
Qed.

Definition reach (radius low : R) :=
  RN (RN (RN (radius * radius_margin) + RN (Rabs low * low_word_margin)) + underflow_loss).

(* The factor 1 + u allows for one more rounding of the radius, which happens when the ball is shortened. *)
Lemma ends_enclose v high low radius :
  0 <= radius -> Rabs (v - (high + low)) <= allowance * (1 + u) * radius ->
  high + RN (low - reach radius low) <= v <= high + RN (low + reach radius low).
Proof.
  intros P V. pose proof (within_abs low) as L.
  unfold reach, radius_margin, low_word_margin, underflow_loss.
  set (a := RN (radius * _)). eassert (A : 0 <= a /\ _) by (apply RN_positive; lra).
  set (b := RN (Rabs low * _)). eassert (B : 0 <= b /\ _) by (apply RN_positive; lra).
  set (c := RN (a + b)). eassert (C : 0 <= c /\ _) by (apply RN_positive; lra).
  set (R := RN (c + _)). eassert (D : 0 <= R /\ _) by (apply RN_positive; lra).
  assert (Rabs (RN (low - R) - (low - R)) <= u * (Rabs low + R) + eta) by (apply RN_error; linear).
  assert (Rabs (RN (low + R) - (low + R)) <= u * (Rabs low + R) + eta) by (apply RN_error; linear).
  fold a in A; fold b in B; fold c in C; fold R in D. linear.
Qed.

Section Ball.
Variables v t0 t1 t2 r : R.
Hypothesis doubles : double t0 /\ double t1 /\ double t2 /\ double r.
Hypothesis r_not_negative : 0 <= r.
Hypothesis ball_holds_v : Rabs (v - (t0 + t1 + t2)) <= allowance * r.

(* These definitions follow rbl_shortened, which turns the three terms into two. *)
Let tail := RN (t1 + t2).
Definition high := RN (t0 + tail).
Definition low := RN (two_sum_error t0 tail + two_sum_error t1 t2).
Definition radius := RN (r + Rabs (two_sum_error (two_sum_error t0 tail) (two_sum_error t1 t2))).

Lemma shortened_holds_v : 0 <= radius /\ Rabs (v - (high + low)) <= allowance * (1 + u) * radius.
Proof.
  destruct doubles as (D0 & D1 & D2 & Dr).
  pose proof (two_sum_is_exact t1 t2 D1 D2) as A. fold tail in A.
  pose proof (two_sum_is_exact t0 tail D0 (RN_double _)) as B.
  pose proof (two_sum_is_exact (two_sum_error t0 tail) (two_sum_error t1 t2) (RN_double _) (RN_double _)) as C.
  unfold radius, high, low. set (lost := two_sum_error (two_sum_error _ _) _) in *. pose proof (within_abs lost).
  assert (P : 0 <= RN (r + Rabs lost)) by (apply RN_positive; lra).
  pose proof (RN_sum_error r (Rabs lost) Dr (generic_format_abs _ _ _ (RN_double _))) as E.
  rewrite (Rabs_pos_eq _ P) in E. linear.
Qed.

Theorem lemma_3_exact : radius = 0 -> v = high + low.
Proof. destruct shortened_holds_v. intros. linear. Qed.

Definition lower_end := high + RN (low - reach radius low).
Definition upper_end := high + RN (low + reach radius low).

Theorem lemma_3_ends : lower_end <= v <= upper_end.
Proof. apply ends_enclose; apply shortened_holds_v. Qed.

Theorem lemma_3 rounding :
  monotone rounding -> rounding lower_end = rounding upper_end -> rounding v = rounding lower_end.
Proof. intros M. apply between_rounds_alike; auto using lemma_3_ends. Qed.
End Ball.

Example a_ball : lower_end 4 2 1 1 <= 8 <= upper_end 4 2 1 1.
Proof.
  apply lemma_3_ends; [|lra|linear].
  repeat split; rewrite <- (Rmult_1_r (IZR _)); now apply (multiple_is_double _ 0).
Qed.
