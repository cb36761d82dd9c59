(* This file proves what lemmas 5 and 13 of exact.md need to know about the moduli. The multiple q of P in a sum of
   shares is found exactly. And the numbers that prepare_fractions in src/once/moduli.c computes are accurate enough, in
   whatever rounding mode the host is in. *)
From Coq Require Import Reals Lra Lia List ZArith.
From Flocq Require Import Core Relative.
From Roundblas Require Import Constants Nearest TwoWords.
Import ListNotations.
Open Scope R_scope.

(** Lemma 5: the quotient q, in binary32. Each group has a share Y, a product Pg and a rounded 1 / Pg. *)

Definition RN32 := round radix2 (FLT_exp (-149) 24) ZnearestE.

Lemma RN32_error x size : Rabs x <= size -> Rabs (RN32 x - x) <= 0x1p-24 * size + 0x1p-150.
Proof.
  intros S. unfold RN32.
  destruct (error_N_FLT radix2 (-149) 24 eq_refl (fun n => negb (Z.even n)) x) as (d & e & D & E & _ & ->).
  pose proof (product_size _ _ _ _ S D) as P. simpl in P, E. clear D. linear.
Qed.

Definition valid_share '(Y, Pg, reciprocal) :=
  1 <= Pg /\ 0 <= Y <= 9 * Pg /\ Rabs (reciprocal - / Pg) <= 0x1p-23 * / Pg.
Definition multiples :=
  fold_right (fun '(Y, Pg, reciprocal) sum => RN32 (RN32 Y * reciprocal + sum)) 0 : list (R * R * R) -> R.
Definition exact_multiples := fold_right (fun '(Y, Pg, _) sum => Y / Pg + sum) 0 : list (R * R * R) -> R.

(* Here x stands for X / P. *)
Theorem lemma_5_quotient shares q x :
  Forall valid_share shares -> (length shares <= most_integer_groups)%nat ->
  exact_multiples shares = IZR q + x -> Rabs x <= 0.499 -> Ztrunc (RN32 (multiples shares + 0.5)) = q.
Proof.
  unfold most_integer_groups. intros V N E X.
  assert (H : 0 <= exact_multiples shares <= 9 * INR (length shares) /\
              Rabs (multiples shares - exact_multiples shares) <= INR (length shares) * 0x1p-16).
  { clear E. induction V as [|[[Y Pg] r] l (HP & HY & Hr) _ IH]; [simpl; linear|].
    simpl length in *. rewrite S_INR. destruct IH; [lia|]. simpl.
    assert (INR (length l) <= 15) by (rewrite INR_IZR_INZ; apply IZR_le; lia).
    assert (0 < / Pg /\ Pg * / Pg = 1) as [] by (split; [apply Rinv_0_lt_compat | field]; lra).
    assert (0 <= Y / Pg <= 9) by nra. assert (SY : Rabs Y <= 9 * Pg) by linear.
    assert (EY : Rabs (RN32 Y - Y) <= 10 * 0x1p-24 * Pg) by (apply RN32_error in SY; lra).
    assert (Sr : Rabs r <= 1.01 * / Pg) by linear.
    pose proof (product_size _ _ _ _ EY Sr). pose proof (product_size _ _ _ _ SY Hr). clear EY Sr SY Hr.
    assert (Rabs (RN32 (RN32 Y * r + multiples l) - (RN32 Y * r + multiples l)) <= 0x1p-24 * 145 + 0x1p-150)
      by (apply RN32_error; linear).
    linear. }
  destruct H. assert (INR (length shares) <= 16) by (rewrite INR_IZR_INZ; apply IZR_le; lia).
  assert (Rabs (RN32 (multiples shares + 0.5) - (multiples shares + 0.5)) <= 0x1p-24 * 145 + 0x1p-150)
    by (apply RN32_error; linear).
  rewrite Ztrunc_floor by linear. apply Zfloor_imp. rewrite plus_IZR. linear.
Qed.

Example a_share : Ztrunc (RN32 (multiples [(259, 256, / 256)] + 0.5)) = 1%Z.
Proof.
  apply (lemma_5_quotient _ 1 (3 / 256)); [| unfold most_integer_groups; simpl; lia | simpl; lra | linear].
  constructor; [simpl; linear | constructor].
Qed.

(** Lemma 13: the three pieces of 1 / Pg, and P as the sum of a high and a low word. *)

Section AnyMode.
Variable mode : R -> Z.
Context {is_a_mode : Valid_rnd mode}.
Let rounded := round radix2 (FLT_exp (-1074) 53) mode.

Lemma any_mode_error x size : Rabs x <= size -> Rabs (rounded x - x) <= 2 * u * size + 2 * eta.
Proof.
  intros S. eapply Rle_trans; [apply error_le_ulp; auto with typeclass_instances|]. pose proof (Rabs_pos x).
  destruct (Rlt_le_dec (Rabs x) (bpow radix2 (-1074 + 53 - 1))) as [Small|Large].
  - rewrite ulp_FLT_small; [simpl; lra | easy | simpl in *; lra].
  - apply ulp_FLT_le in Large. simpl in Large. lra.
Qed.

Definition prepared_group Y Pg :=
  let remainder := (2 ^ 45 mod Pg * 2 ^ 22)%Z in
  {| share := Y; product := Pg; piece0 := 2 ^ 45 / Pg; piece1 := remainder / Pg;
     rest := rounded (IZR (remainder mod Pg) / IZR Pg) * second_piece_unit |}.

Theorem lemma_13_pieces Y Pg : (1 <= Pg <= 2 ^ 24 /\ 0 <= Y <= 9 * Pg)%Z -> valid_group (prepared_group Y Pg).
Proof.
  intros H. unfold valid_group, prepared_group, first_piece_unit, second_piece_unit.
  cbn [share product piece0 piece1 rest].
  change (2 ^ 45)%Z with 35184372088832%Z. change (2 ^ 22)%Z with 4194304%Z. set (whole := 35184372088832%Z).
  pose proof (Z.div_mod whole Pg ltac:(lia)) as D0. pose proof (Z.mod_pos_bound whole Pg ltac:(lia)) as B0.
  set (remainder := (whole mod Pg * _)%Z).
  pose proof (Z.div_mod remainder Pg ltac:(lia)) as D1. pose proof (Z.mod_pos_bound remainder Pg ltac:(lia)) as B1.
  split; [unfold remainder, whole in *; nia|].
  assert (1 <= IZR Pg <= 16777216 /\ 0 <= IZR (remainder mod Pg) <= IZR Pg - 1)
    by (rewrite <- minus_IZR; repeat split; apply IZR_le; lia).
  assert (0 < / IZR Pg /\ IZR Pg * / IZR Pg = 1) as [] by (split; [apply Rinv_0_lt_compat | field]; lra).
  set (y := IZR (remainder mod Pg) / IZR Pg). assert (0x1p-24 <= / IZR Pg) by nra.
  assert (Hy : 0 <= y <= 1 - 0x1p-24) by (unfold y; nra).
  assert (0 <= rounded y) by (apply round_ge_generic; auto using generic_format_0 with typeclass_instances; lra).
  pose proof (any_mode_error y (1 - 0x1p-24) ltac:(linear)).
  assert (/ IZR Pg = IZR (whole / Pg) * 0x1p-45 + IZR (remainder / Pg) * 0x1p-67 + y * 0x1p-67); [|linear].
  apply (f_equal IZR) in D0, D1. unfold remainder in D1 at 1. unfold whole in D0 at 1.
  rewrite plus_IZR in D0, D1. rewrite mult_IZR in D0. rewrite !mult_IZR in D1. apply (Rmult_eq_reg_l (IZR Pg)); [|lra].
  assert (IZR Pg * y = IZR (remainder mod Pg)) by (unfold y; field; lra). lra.
Qed.

Definition two_word_product := fold_right (fun Pg '(high, low) =>
  let next := rounded (high * Pg) in (next, rounded (low * Pg + rounded (high * Pg - next)))) (1, 0).

Theorem lemma_13_product products : Forall (fun Pg => 1 <= Pg) products -> (length products <= most_groups)%nat ->
  in_two_words (fold_right Rmult 1 products) (fst (two_word_product products)) (snd (two_word_product products)).
Proof.
  unfold most_groups. intros V N.
  assert (H : let P := fold_right Rmult 1 products in let (high, low) := two_word_product products in
              1 <= P /\ Rabs low <= INR (length products) * 3 * u * P /\
              Rabs (high + low - P) <= INR (length products) * 0x1p-100 * P).
  { induction V as [|Pg l HP _ IH]; [simpl; linear|]. simpl length in *. rewrite S_INR. specialize (IH ltac:(lia)).
    simpl in *. destruct (two_word_product l) as [high low], IH as (P1 & Low & Error).
    set (P := fold_right Rmult 1 l) in *. set (n := INR (length l)) in *.
    assert (Hn : 0 <= n <= 7) by (unfold n; rewrite INR_IZR_INZ; split; apply IZR_le; lia).
    assert (S : Rabs Pg <= Pg) by linear. assert (Q : 1 <= Pg * P) by (clear - HP P1; nra).
    assert (0 <= n * (Pg * P) <= 7 * (Pg * P)) by (clear - Hn Q; nra).
    pose proof (product_size _ _ _ _ Low S). pose proof (product_size _ _ _ _ Error S). clear Low Error S.
    pose proof (any_mode_error (high * Pg) (1.01 * (Pg * P)) ltac:(linear)).
    pose proof (any_mode_error (high * Pg - rounded (high * Pg)) (3 * u * (Pg * P)) ltac:(linear)).
    pose proof (any_mode_error (low * Pg + rounded (high * Pg - rounded (high * Pg))) (24 * u * (Pg * P))
      ltac:(linear)).
    linear. }
  simpl in H. destruct (two_word_product products), H as (P1 & ? & ?).
  assert (Hn : INR (length products) <= 8) by (rewrite INR_IZR_INZ; apply IZR_le; lia).
  apply (Rmult_le_compat_r (fold_right Rmult 1 products)) in Hn; [|lra]. unfold in_two_words; simpl. lra.
Qed.
End AnyMode.
