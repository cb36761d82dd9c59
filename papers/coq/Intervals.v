(* I8, I18 and I20 of intervals.md: the enclosure of one entry of a real product by midpoints and radii, and the faster
   radius from 8-bit approximations. The main part of I19 is in RoundingError.v. *)
From Coq Require Import Reals ZArith Lra Lia List.
From Flocq Require Import Core BinarySingleNaN.
From Roundblas Require Import Sums Bounds.
Import ListNotations.
Open Scope R_scope.

(** I8, in the arithmetic of Bounds.v. Radii and magnitudes may be infinite, and any operation may overflow. *)

Section MidpointRadius.
Context {prec emax : Z} {has_digits : Prec_gt_0 prec} {has_range : Prec_lt_emax prec emax}.
Notation float := (binary_float prec emax).

(* A term consists of two members a and b, the midpoints and radii that I5 gives their intervals, and the magnitude of
   the second interval. *)
Record term := { a : R; b : R; mA : float; rA : float; mB : float; rB : float; magnitude_B : float }.

Definition valid_term t :=
  finite (mA t) /\ finite (mB t) /\
  bounds Up (rA t) (Rabs (a t - B2R (mA t))) /\ bounds Up (rB t) (Rabs (b t - B2R (mB t))) /\
  bounds Up (magnitude_B t) (Rabs (b t)).

Definition midpoint_terms := map (fun t => (mA t, mB t)).
Definition negated_terms := map (fun t => (mA t, Bopp (mB t))).
Definition radius_terms terms := map (fun t => (Babs (mA t), rB t)) terms ++ map (fun t => (rA t, magnitude_B t)) terms.

Theorem I8_radius terms : Forall valid_term terms -> inputs (radius_terms terms) ->
  Rabs (dot a b terms - exact_sum (midpoint_terms terms)) <= exact_sum (radius_terms terms).
Proof.
  intros V [F1 F2]%Forall_app. unfold exact_sum, radius_terms, midpoint_terms, dot. rewrite total_app, !total_map.
  induction V as [|t l (_ & _ & Ra & Rb & Mb) _ IH]; simpl; [split_Rabs; lra|].
  inversion_clear F1 as [|? ? [_ Frb] F1']. inversion_clear F2 as [|? ? [Fra Fmb] F2']. specialize (IH F1' F2').
  apply bounds_finite in Ra, Rb, Mb; auto. simpl in *. rewrite B2R_Babs.
  assert (X : Rabs (B2R (mA t) * (b t - B2R (mB t))) <= Rabs (B2R (mA t)) * B2R (rB t))
    by (rewrite Rabs_mult; apply Rmult_le_compat_l; auto using Rabs_pos).
  assert (Y : Rabs ((a t - B2R (mA t)) * b t) <= B2R (rA t) * B2R (magnitude_B t))
    by (rewrite Rabs_mult; apply Rmult_le_compat; auto using Rabs_pos).
  apply Rabs_le_inv in X, Y, IH. apply Rabs_le. lra.
Qed.

(* The enclosure is [-RU(N + R), RU(P + R)]. *)
Theorem I8 terms P N R : Forall valid_term terms ->
  sums_to Up (midpoint_terms terms) P -> sums_to Up (negated_terms terms) N -> sums_to Up (radius_terms terms) R ->
  finite R ->
  bounds Up (add Up P R) (dot a b terms) /\ bounds Up (add Up N R) (- dot a b terms).
Proof.
  intros V SP SN SR FR. pose proof (finite_sum_has_inputs _ _ _ SR FR) as F.
  pose proof (I8_radius terms V F) as Radius%Rabs_le_inv.
  assert (inputs (midpoint_terms terms) /\ inputs (negated_terms terms) /\
          exact_sum (negated_terms terms) = - exact_sum (midpoint_terms terms)) as (FP & FN & E).
  { clear - V. induction V as [|t l (? & ? & _) _ (? & ? & E)]; simpl.
    - repeat constructor. lra.
    - rewrite E, B2R_Bopp. repeat split; try ring; repeat (constructor; auto). unfold finite; simpl.
      now rewrite is_finite_Bopp. }
  apply lemma_1_any_order in SP, SN, SR; auto.
  split; (eapply bounds_weaken; [apply lemma_1_sum; eassumption|]); unfold beyond; lra.
Qed.
End MidpointRadius.

(** I18, in exact arithmetic. A line is a list of terms, and a vector is a function from its terms to real numbers. *)

Section Lines.
Context {T : Type} (line : list T).
Hypothesis not_empty : line <> [].
Implicit Types v w x d : T -> R.
Let K := INR (length line).

Definition mean v := total v line / K.
Definition centred v t := v t - mean v.
Definition level v := Rabs (mean v) * sqrt K.
Definition spread v := norm (centred v) line.

Lemma K_positive : 0 < K.
Proof. apply lt_0_INR. destruct line; simpl; (easy || lia). Qed.

Lemma dot_splits v w : dot v w line = K * (mean v * mean w) + dot (centred v) (centred w) line.
Proof.
  assert (E : forall c c' l, dot (fun t => v t - c) (fun t => w t - c') l =
                             dot v w l - c * total w l - c' * total v l + INR (length l) * c * c').
  { unfold dot. induction l; simpl length; rewrite ?S_INR; simpl; rewrite ?IHl; ring. }
  unfold centred. rewrite E. fold K. unfold mean. field. generalize K_positive; lra.
Qed.

Lemma level_product v w : level v * level w = Rabs (K * (mean v * mean w)).
Proof.
  pose proof K_positive. unfold level. rewrite !Rabs_mult, (Rabs_pos_eq K) by lra.
  rewrite <- (sqrt_sqrt K) at 3 by lra. ring.
Qed.

Theorem I18_norm v : dot v v line = level v * level v + spread v * spread v.
Proof.
  pose proof K_positive. unfold spread. rewrite level_product, norm_squared, Rabs_pos_eq by nra. apply dot_splits.
Qed.

Theorem I18_product v w : Rabs (dot v w line) <= level v * level w + spread v * spread w.
Proof.
  rewrite dot_splits, level_product. eapply Rle_trans; [apply Rabs_triang|]. apply Rplus_le_compat_l, cauchy_schwarz.
Qed.

Theorem I18_slack (t t' x x' : T -> R) :
  let d i := t i - x i in
  let d' i := t' i - x' i in
  Rabs (dot t t' line - dot x x' line) <=
    level d * level t' + spread d * spread t' + level x * level d' + spread x * spread d'.
Proof.
  intros d d'. replace (_ - _) with (dot d t' line + dot x d' line).
  - eapply Rle_trans; [apply Rabs_triang|]. generalize (I18_product d t') (I18_product x d'). lra.
  - unfold dot, d, d'. generalize line as l. induction l; simpl; lra.
Qed.

Theorem I18_triangle v w (z : T -> R) : (forall i, z i = v i + w i) ->
  level z <= level v + level w /\ spread z <= spread v + spread w.
Proof.
  intros E. assert (M : mean z = mean v + mean w).
  { unfold mean. rewrite (total_ext z (fun i => v i + w i)), total_plus by auto. lra. }
  split.
  - unfold level. rewrite M, <- Rmult_plus_distr_r. apply Rmult_le_compat_r; [apply sqrt_pos | apply Rabs_triang].
  - apply minkowski. intros i. unfold centred. rewrite E, M. ring.
Qed.

(* The level and the spread of a vector follow from the sum of its entries and the sum of their squares. *)
Theorem I18_from_sums v :
  sqrt K * level v = Rabs (total v line) /\
  sqrt K * spread v = sqrt (K * dot v v line - total v line * total v line).
Proof.
  pose proof K_positive. split.
  - replace (total v line) with (K * mean v) by (unfold mean; field; lra).
    rewrite Rabs_mult, (Rabs_pos_eq K) by lra. rewrite <- (sqrt_sqrt K) at 2 by lra. unfold level. ring.
  - unfold spread, norm. rewrite <- sqrt_mult_alt, (dot_splits v v) by lra. f_equal. unfold mean. field. lra.
Qed.

(* The scaled error s d differs from the integers D by less than 1 in each term. So the sums of D bound the level and
   the spread of d. *)
Theorem I18_errors s d (D : T -> R) : 0 < s -> (forall i, In i line -> Rabs (s * d i - D i) <= 1) ->
  s * sqrt K * level d <= Rabs (total D line) + K /\
  s * sqrt K * spread d <= sqrt (K * dot D D line - total D line * total D line) + K.
Proof.
  intros S Near. pose proof K_positive. set (f i := s * d i - D i). set (sd i := s * d i).
  destruct (I18_triangle D f sd) as [TL TS]; [intros; unfold f, sd; ring|].
  destruct (I18_from_sums D) as [<- <-].
  assert (M : mean sd = s * mean d) by (unfold mean, sd; rewrite total_scale; lra).
  assert (L : level sd = s * level d) by (unfold level; rewrite M, Rabs_mult, (Rabs_pos_eq s); lra).
  assert (P : spread sd = s * spread d).
  { unfold spread, norm.
    rewrite (dot_expand s 0 (centred d) d (centred sd)) by (intros; unfold centred; rewrite M; unfold sd; ring).
    rewrite <- (sqrt_square s) at 4 by lra. rewrite <- sqrt_mult_alt by nra. f_equal. ring. }
  assert (F : dot f f line <= K).
  { unfold K. rewrite <- (Rmult_1_r (INR _)), <- total_constant. apply total_le. intros i I%Near%Rabs_le_inv. unfold f.
    nra. }
  rewrite I18_norm in F. pose proof (sqrt_sqrt K ltac:(lra)). pose proof (sqrt_lt_R0 K ltac:(lra)).
  assert (level f <= sqrt K /\ spread f <= sqrt K) as [] by (clear TL TS L P M; split; nra).
  rewrite L in TL. rewrite P in TS. clear L P M F. split; nra.
Qed.
End Lines.

(* This bounds the byte of a scaled size y = s t, and its error. The choice of s keeps y below 255 * 256 + 1. RU rounds
   in binary64. *)
Theorem I18_byte y : 0 <= y < 65281 ->
  let X := Zfloor (Rmin (round radix2 (FLT_exp (-1074) 53) Zceil y) 65280) in
  let byte := ((X + 128) / 256)%Z in
  Rabs (y - IZR X) < 1 /\ (0 <= byte <= 255 /\ -128 <= X - 256 * byte <= 127)%Z.
Proof.
  intros Y. assert (Prec_gt_0 53) by easy. set (up := round _ _ _ y).
  assert (Above : y <= up) by (apply round_UP_pt; auto with typeclass_instances).
  pose proof (Zceil_ub y). pose proof (Zceil_lb y).
  assert (Below : up <= IZR (Zceil y)).
  { apply round_le_generic; auto with typeclass_instances. apply generic_format_FLT.
    exists (Float radix2 (Zceil y) 0); [unfold F2R; simpl; ring | | easy].
    apply lt_IZR. rewrite abs_IZR. simpl. split_Rabs; lra. }
  intros X byte. pose proof (Zfloor_lb (Rmin up 65280)) as A. pose proof (Zfloor_ub (Rmin up 65280)) as B.
  fold X in A, B.
  pose proof (Rmin_l up 65280). pose proof (Rmin_r up 65280). split.
  - apply Rabs_def1; [|lra]. revert B. unfold X, Rmin. case Rle_dec; [lra|]. rewrite Zfloor_IZR. lra.
  - assert (0 <= X <= 65280)%Z by (split; [apply Zfloor_lub, Rmin_glb | apply le_IZR]; lra).
    unfold byte. Z.div_mod_to_equations. lia.
Qed.

(** Both values of T in I19 bound |mA| |mB|. Here mA and mB hold the absolute midpoints of the two lines, rA and rB
    their radii, and B >= mB the magnitudes. *)

Theorem I19_T_from_norms {T} (line : list T) mA mB B :
  (forall i, In i line -> 0 <= mA i /\ mB i <= B i) -> dot mA mB line <= norm mA line * norm B line.
Proof.
  intros H. apply Rle_trans with (dot mA B line); [apply total_le; intros i I%H; nra|].
  eapply Rle_trans; [apply Rle_abs | apply cauchy_schwarz].
Qed.

Theorem I19_T_from_ratio {T} (line : list T) mA rA mB rB B q : 0 <= q ->
  (forall i, In i line -> 0 <= mA i /\ 0 <= rA i /\ 0 <= mB i <= B i /\ 0 <= rB i) ->
  (forall i, In i line -> mA i <= q * rA i) \/ (forall i, In i line -> mB i <= q * rB i) ->
  dot mA mB line <= q * (dot mA rB line + dot rA B line).
Proof.
  intros Q H Ratio. unfold dot. rewrite <- total_plus, <- total_scale. apply total_le. intros i I. specialize (H i I).
  assert (0 <= q * (mA i * rB i) /\ 0 <= q * (rA i * B i)) by (split; repeat apply Rmult_le_pos; lra).
  destruct Ratio as [Ratio|Ratio]; specialize (Ratio i I); nra.
Qed.

(** I20, in exact arithmetic. M is the exact product mA mB, R is the radius of I8, and R' and slack are those of I18. *)

Section Choice.
Variables AB M P N E R R' slack : Rdefinitions.R.
Hypothesis by_I8 : Rabs (AB - M) <= R /\ M <= P /\ - M <= N.
Hypothesis by_I18 : R' - 2 * slack <= R <= R'.

Definition holds_AB lo hi := lo <= AB <= hi.
Definition is_narrow lo hi := hi - lo <= (1 + 3 / 64) * ((P + R) - (- N - R)).

Theorem I20_row_1 : P - E <= M ->
  holds_AB (P - E - R') (P + R') /\
  (4 * slack + E <= 3 / 64 * 2 * (R' - 2 * slack) -> is_narrow (P - E - R') (P + R')).
Proof. destruct by_I8 as (?%Rabs_le_inv & ?). unfold holds_AB, is_narrow. lra. Qed.

Theorem I20_row_2 :
  holds_AB (- N - R') (P + R') /\
  (4 * slack <= 3 / 64 * (2 * (R' - 2 * slack) + P + N) -> is_narrow (- N - R') (P + R')).
Proof. destruct by_I8 as (?%Rabs_le_inv & ?). unfold holds_AB, is_narrow. lra. Qed.

Theorem I20_row_4 : P - E <= M ->
  holds_AB (P - E - R) (P + R) /\ (E <= R / 32 -> is_narrow (P - E - R) (P + R)).
Proof. clear by_I18. destruct by_I8 as (?%Rabs_le_inv & ?). unfold holds_AB, is_narrow. lra. Qed.
End Choice.
