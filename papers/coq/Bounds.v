(* Lemmas 1 to 3 of bounds.md: a directed product is a bound.

   The numbers and operations are those of IEEE 754 as Flocq defines them, with subnormal numbers, infinities and NaN,
   in any binary format. Nothing is assumed about the range of a result. *)
From Coq Require Import Reals Lra Lia List Permutation.
From Flocq Require Import Core BinarySingleNaN.
From Roundblas Require Import Sums.
Import ListNotations.
Open Scope R_scope.

Inductive direction := Up | Down.

Section Bounds.
Context {prec emax : Z} {has_digits : Prec_gt_0 prec} {has_range : Prec_lt_emax prec emax}.
Variable dir : direction.
Notation float := (binary_float prec emax).

Definition mode_of := match dir with Up => mode_UP | Down => mode_DN end.
Definition add : float -> float -> float := Bplus mode_of.
Definition mul : float -> float -> float := Bmult mode_of.
Definition fma : float -> float -> float -> float := Bfma mode_of.
Definition finite (a : float) := is_finite a = true.

(* [bounds u x] says that u is an upper value of x when rounding up, and a lower one when rounding down. So u may be the
   infinity on that side, but is never NaN. *)
Definition beyond (y x : R) := match dir with Up => x <= y | Down => y <= x end.
Definition bounds (u : float) (x : R) :=
  match u with
  | B754_nan => False
  | B754_infinity negative => negative = match dir with Up => false | Down => true end
  | _ => beyond (B2R u) x
  end.

Lemma bounds_finite u x : finite u -> bounds u x <-> beyond (B2R u) x.
Proof. now destruct u. Qed.

Lemma bounds_weaken u y x : bounds u y -> beyond y x -> bounds u x.
Proof. destruct u; unfold bounds, beyond; auto; destruct dir; lra. Qed.

Lemma sign_spec (a : float) : if Bsign a then B2R a <= 0 else 0 <= B2R a.
Proof.
  destruct a as [[]|[]| |[] m e H]; simpl; try lra; [now apply F2R_le_0 | now apply F2R_ge_0].
Qed.

Notation rounded := (round radix2 (SpecFloat.fexp prec emax) (round_mode mode_of)).

Lemma rounded_beyond z : beyond (rounded z) z.
Proof.
  unfold beyond, mode_of; destruct dir; [apply round_UP_pt | apply round_DN_pt]; now apply fexp_correct.
Qed.

Lemma in_range_bounds w z : B2R w = rounded z -> finite w -> bounds w z.
Proof. intros E F. apply bounds_finite; auto. rewrite E. apply rounded_beyond. Qed.

(* An overflow gives either the infinity on the side of the bound, or the finite number of greatest magnitude. Both are
   bounds. *)
Lemma overflow_bounds (w : float) z (negative : bool) :
  bpow radix2 emax <= Rabs (rounded z) -> (if negative then z <= 0 else 0 <= z) ->
  B2SF w = binary_overflow prec emax mode_of negative -> bounds w z.
Proof.
  intros Big Sign E.
  assert (Far : Rabs (B2R w) < Rabs z).
  { apply Rnot_le_lt; intros Small. apply (Rlt_not_le _ _ (abs_B2R_lt_emax _ _ w)), (Rle_trans _ _ _ Big).
    apply abs_round_le_generic; auto using valid_rnd_round_mode, fexp_correct.
    apply generic_format_abs, generic_format_B2R. }
  revert E; unfold binary_overflow, mode_of, bounds, beyond.
  destruct dir, negative, w; intros E; try discriminate E; try (now inversion E);
    revert Far; generalize (B2R (B754_finite s m e e0)); intros y; split_Rabs; lra.
Qed.

Lemma mul_finite a b : finite a -> finite b -> bounds (mul a b) (B2R a * B2R b).
Proof.
  intros Fa Fb. generalize (Bmult_correct _ _ _ _ mode_of a b). case Rlt_bool_spec; intros Size.
  - rewrite Fa, Fb. intros (E & F & _). now apply in_range_bounds.
  - apply overflow_bounds; auto. generalize (sign_spec a) (sign_spec b). destruct (Bsign a), (Bsign b); simpl; nra.
Qed.

Lemma add_finite a b : finite a -> finite b -> bounds (add a b) (B2R a + B2R b).
Proof.
  intros Fa Fb. generalize (Bplus_correct _ _ _ _ mode_of a b Fa Fb). case Rlt_bool_spec; intros Size.
  - intros (E & F & _). now apply in_range_bounds.
  - intros (E & S). revert E. apply overflow_bounds; auto.
    generalize (sign_spec a) (sign_spec b). rewrite <- S. destruct (Bsign a); lra.
Qed.

Lemma fma_finite a b c : finite a -> finite b -> finite c -> bounds (fma a b c) (B2R a * B2R b + B2R c).
Proof.
  intros Fa Fb Fc. generalize (Bfma_correct _ _ _ _ mode_of a b c Fa Fb Fc). cbv zeta.
  case Rlt_bool_spec; intros Size.
  - intros (E & F & _). now apply in_range_bounds.
  - apply overflow_bounds; auto. case Rlt_bool_spec; lra.
Qed.

Definition safe_infinity : float := B754_infinity match dir with Up => false | Down => true end.

Lemma bounds_cases u x : bounds u x -> (finite u /\ beyond (B2R u) x) \/ u = safe_infinity.
Proof. destruct u; simpl; intros H; try (now left); now right; rewrite H. Qed.

Lemma positive_shape (p : float) : 0 < B2R p -> exists m e H, p = B754_finite false m e H.
Proof. generalize (sign_spec p). destruct p as [| | |[] m e H]; simpl; try lra. now exists m, e, H. Qed.

(** Lemma 1: the five rows of its table. *)

Theorem lemma_1_product a b : finite a -> finite b -> bounds (mul a b) (B2R a * B2R b).
Proof. exact (mul_finite a b). Qed.

Theorem lemma_1_fma a b u x : finite a -> finite b -> bounds u x -> bounds (fma a b u) (B2R a * B2R b + x).
Proof.
  intros Fa Fb [[Fu B]| ->]%bounds_cases.
  - eapply bounds_weaken; [now apply fma_finite|]. unfold beyond in *; destruct dir; lra.
  - now destruct a, b.
Qed.

Theorem lemma_1_sum u v x y : bounds u x -> bounds v y -> bounds (add u v) (x + y).
Proof.
  intros [[Fu Bu]| ->]%bounds_cases [[Fv Bv]| ->]%bounds_cases.
  - eapply bounds_weaken; [now apply add_finite|]. unfold beyond in *; destruct dir; lra.
  - now destruct u.
  - now destruct v.
  - unfold add, safe_infinity; simpl. now rewrite Bool.eqb_reflx.
Qed.

Theorem lemma_1_scale p u x : 0 < B2R p -> bounds u x -> bounds (mul p u) (B2R p * x).
Proof.
  intros P. destruct (positive_shape p P) as (m & e & H & E). intros [[Fu B]| ->]%bounds_cases.
  - eapply bounds_weaken; [apply mul_finite; auto; now subst|]. unfold beyond in *; destruct dir; nra.
  - subst. unfold bounds, safe_infinity; simpl. now destruct dir.
Qed.

Theorem lemma_1_scale_add p u v x y : 0 < B2R p -> bounds u x -> bounds v y -> bounds (fma p u v) (B2R p * x + y).
Proof.
  intros P. destruct (positive_shape p P) as (m & e & H & E). intros [[Fu B]| ->]%bounds_cases Bv.
  - eapply bounds_weaken; [apply lemma_1_fma; eauto; now subst|]. unfold beyond in *; destruct dir; nra.
  - subst. destruct (bounds_cases _ _ Bv) as [[Fv _]| ->]; unfold bounds, safe_infinity, fma.
    + now destruct v, dir.
    + now destruct dir.
Qed.

(** Any order of operations. [sums_to terms u] says that u is one of the results of adding up the products of these
    pairs, by chains and trees, in any order, with any padding by zeros. *)

Inductive sums_to : list (float * float) -> float -> Prop :=
| by_zero sign : sums_to [] (B754_zero sign)
| by_product a b : sums_to [(a, b)] (mul a b)
| by_fma a b terms u : sums_to terms u -> sums_to ((a, b) :: terms) (fma a b u)
| by_sum left right u v : sums_to left u -> sums_to right v -> sums_to (left ++ right) (add u v)
| by_reordering terms others u : Permutation terms others -> sums_to terms u -> sums_to others u.

Definition exact_sum := total (fun t : float * float => B2R (fst t) * B2R (snd t)).
Definition inputs := Forall (fun t : float * float => finite (fst t) /\ finite (snd t)).

Theorem lemma_1_any_order terms u : sums_to terms u -> inputs terms -> bounds u (exact_sum terms).
Proof.
  unfold exact_sum, inputs. induction 1; intros F.
  - simpl. unfold beyond; destruct dir; lra.
  - inversion_clear F as [|? ? [] _]. simpl total. rewrite Rplus_0_r. now apply lemma_1_product.
  - inversion_clear F as [|? ? [] ?]. apply lemma_1_fma; auto.
  - apply Forall_app in F as []. rewrite total_app. apply lemma_1_sum; auto.
  - rewrite <- (total_reordered _ _ _ H). apply IHsums_to. now rewrite H.
Qed.

(* If a computed sum is finite, then all the factors of its terms were finite. *)
Lemma finite_sum_has_inputs terms u : sums_to terms u -> finite u -> inputs terms.
Proof.
  unfold inputs. induction 1; intros F.
  - constructor.
  - repeat constructor; now destruct a, b.
  - assert (finite a /\ finite b /\ finite u) as (? & ? & ?); [|constructor; auto].
    clear - F. destruct a as [|[]| |[]], b as [|[]| |[]], u as [|[]| |]; try discriminate F; now repeat split.
  - assert (finite u /\ finite v) as []; [|apply Forall_app; auto].
    clear - F. destruct u as [|[]| |], v as [|[]| |]; try discriminate F; now split.
  - rewrite <- H. auto.
Qed.

(** Lemma 2: any real alpha and beta. The sign of alpha goes to the right factors before the sum. *)

Definition with_sign_of (alpha : float) (terms : list (float * float)) :=
  map (fun t => (fst t, if Bsign alpha then Bopp (snd t) else snd t)) terms.

(* The computed |alpha| T + beta c. If beta is zero, its term is skipped, so c may be anything. *)
Definition real_result (alpha T beta c : float) : float :=
  match alpha, beta with
  | B754_zero _, B754_zero _ => B754_zero false
  | B754_zero _, _ => mul beta c
  | _, B754_zero _ => mul (Babs alpha) T
  | _, _ => fma (Babs alpha) T (mul beta c)
  end.

Lemma with_sign_of_spec alpha terms : inputs terms ->
  inputs (with_sign_of alpha terms) /\
  B2R (Babs alpha) * exact_sum (with_sign_of alpha terms) = B2R alpha * exact_sum terms.
Proof.
  rewrite B2R_Babs. unfold exact_sum, inputs, with_sign_of, finite. generalize (sign_spec alpha). intros S.
  induction 1 as [|t l [] _ [I E]]; simpl; split; auto; try lra.
  - constructor; auto. simpl. destruct (Bsign alpha); now rewrite ?is_finite_Bopp.
  - rewrite 2 Rmult_plus_distr_l, E. destruct (Bsign alpha).
    + rewrite B2R_Bopp, Rabs_left1 by auto. ring.
    + now rewrite Rabs_pos_eq.
Qed.

Theorem lemma_2 alpha beta c terms T :
  finite alpha -> finite beta -> finite c -> inputs terms ->
  sums_to (with_sign_of alpha terms) T ->
  bounds (real_result alpha T beta c) (B2R alpha * exact_sum terms + B2R beta * B2R c).
Proof.
  intros Fa Fb Fc [I E]%(with_sign_of_spec alpha) S.
  pose proof (lemma_1_any_order _ _ S I) as BT. pose proof (lemma_1_product _ _ Fb Fc) as BD.
  destruct alpha as [sa| | |sa ma ea Ha]; try discriminate Fa.
  - change (B2R (B754_zero sa)) with 0. rewrite Rmult_0_l, Rplus_0_l.
    destruct beta; auto. simpl. unfold beyond; destruct dir; lra.
  - rewrite <- E. assert (P : 0 < B2R (Babs (B754_finite sa ma ea Ha))) by now apply F2R_gt_0.
    destruct beta as [sb| | |]; try discriminate Fb.
    + change (B2R (B754_zero sb)) with 0. rewrite Rmult_0_l, Rplus_0_r. now apply lemma_1_scale.
    + now apply lemma_1_scale_add.
Qed.

(** Lemma 3: any complex alpha and beta. A complex number is a pair of its parts. *)

Definition complex := (float * float)%type.
Definition finite_parts (z : complex) := finite (fst z) /\ finite (snd z).
Definition value (z : complex) := (B2R (fst z), B2R (snd z)).
Definition times (x y : R * R) := (fst x * fst y - snd x * snd y, fst x * snd y + snd x * fst y).
Definition times_i (z : complex) : complex := (Bopp (snd z), fst z).
Definition turned (t : nat) := Nat.iter t times_i.

(* These list the real products that make up each part of a sum of complex products, and give its exact value. *)
Definition re_terms := flat_map (fun '(a, b) => [(fst a, fst b); (snd a, Bopp (snd b))] : list (float * float)).
Definition im_terms := flat_map (fun '(a, b) => [(fst a, snd b); (snd a, fst b)] : list (float * float)).
Definition complex_sum (terms : list (complex * complex)) :=
  let product t := times (value (fst t)) (value (snd t)) in
  (total (fun t => fst (product t)) terms, total (fun t => snd (product t)) terms).
Definition complex_inputs := Forall (fun t : complex * complex => finite_parts (fst t) /\ finite_parts (snd t)).
Definition turned_terms t := map (fun '(a, b) => (a, turned t b) : complex * complex).

Lemma parts_bound terms u : complex_inputs terms ->
  (sums_to (re_terms terms) u -> bounds u (fst (complex_sum terms))) /\
  (sums_to (im_terms terms) u -> bounds u (snd (complex_sum terms))).
Proof.
  intros F.
  assert (H : (inputs (re_terms terms) /\ inputs (im_terms terms)) /\
              exact_sum (re_terms terms) = fst (complex_sum terms) /\
              exact_sum (im_terms terms) = snd (complex_sum terms)).
  { unfold exact_sum. induction F as [|[a b] l [[] []] _ ([] & Re & Im)]; simpl in *.
    - repeat constructor.
    - rewrite Re, Im, B2R_Bopp. repeat split; try ring;
        repeat (constructor; auto); unfold finite; simpl; now rewrite is_finite_Bopp. }
  destruct H as ([? ?] & <- & <-). split; intros; now apply lemma_1_any_order.
Qed.

Lemma turned_inputs t terms : complex_inputs terms -> complex_inputs (turned_terms t terms).
Proof.
  induction 1 as [|[a b] l [Fa Fb]]; constructor; auto. split; auto. simpl in *.
  clear - Fb. induction t as [|t []]; auto. split; auto. unfold finite; simpl. now rewrite is_finite_Bopp.
Qed.

Lemma turned_sum t terms :
  complex_sum (turned_terms (S t) terms) = times (0, 1) (complex_sum (turned_terms t terms)).
Proof.
  unfold complex_sum, times; simpl. f_equal; induction terms as [|[a b] l IH]; simpl; rewrite ?IH, ?B2R_Bopp; ring.
Qed.

Lemma turned_alpha t z terms :
  times (value (turned t z)) (complex_sum terms) = times (value z) (complex_sum (turned_terms t terms)).
Proof.
  induction t.
  - do 2 f_equal. induction terms as [|[] l IH]; simpl; now rewrite <- ?IH.
  - rewrite turned_sum. revert IHt. generalize (complex_sum terms) (complex_sum (turned_terms t terms)).
    unfold times; simpl. intros s s' [= Re Im]. rewrite B2R_Bopp. f_equal; lra.
Qed.

(* One part of the result is RU(Q outer + RU(P inner + D)). The outer step is left out if Q = 0, and D is absent if beta
   = 0. *)
Definition complex_result (P Q inner outer : float) (D : option float) :=
  let first := match D with Some d => fma P inner d | None => mul P inner end in
  if is_finite_strict Q then fma Q outer first else first.
Definition optional_bounds (D : option float) x := match D with Some d => bounds d x | None => x = 0 end.

Lemma complex_result_bounds P Q inner outer D x y d :
  0 < B2R P -> 0 <= B2R Q -> bounds inner x -> bounds outer y -> optional_bounds D d ->
  bounds (complex_result P Q inner outer D) (B2R Q * y + (B2R P * x + d)).
Proof.
  intros HP HQ Bx By Bd. unfold complex_result. set (first := match D with Some _ => _ | None => _ end).
  assert (B : bounds first (B2R P * x + d)).
  { destruct D; [now apply lemma_1_scale_add|]. rewrite Bd, Rplus_0_r. now apply lemma_1_scale. }
  destruct Q as [| | |s m e H]; try (simpl; now rewrite Rmult_0_l, Rplus_0_l).
  apply lemma_1_scale_add; auto. destruct HQ as [|Z]; auto. symmetry in Z. apply eq_0_F2R in Z. now destruct s.
Qed.

(* Here alpha = i^t (P + i Q). D is any bound of beta c. [parts_bound] shows that every chain over the two products in a
   part of beta c gives one. *)
Theorem lemma_3 t P Q terms T_re T_im W D_re D_im beta_c :
  0 < B2R P -> 0 <= B2R Q -> complex_inputs terms ->
  sums_to (re_terms (turned_terms t terms)) T_re ->
  sums_to (im_terms (turned_terms t terms)) T_im ->
  sums_to (re_terms (turned_terms (S t) terms)) W ->
  optional_bounds D_re (fst beta_c) -> optional_bounds D_im (snd beta_c) ->
  let alpha_S := times (value (turned t (P, Q))) (complex_sum terms) in
  bounds (complex_result P Q T_re W D_re) (fst alpha_S + fst beta_c) /\
  bounds (complex_result P Q T_im T_re D_im) (snd alpha_S + snd beta_c).
Proof.
  intros HP HQ F Re Im Third Dre Dim. cbv zeta. rewrite turned_alpha.
  apply parts_bound in Re, Im, Third; auto using turned_inputs. rewrite turned_sum in Third.
  revert Re Im Third. generalize (complex_sum (turned_terms t terms)). intros s Re Im Third.
  split; (eapply bounds_weaken; [apply complex_result_bounds; eassumption|]); unfold beyond; simpl; destruct dir; lra.
Qed.

Theorem lemma_3_covers_every_alpha (alpha : complex) : value alpha <> (0, 0) ->
  exists t P Q, (t < 4)%nat /\ 0 < B2R P /\ 0 <= B2R Q /\ alpha = turned t (P, Q).
Proof.
  destruct alpha as [a b]. unfold value; simpl. intros N.
  assert (B2R a <> 0 \/ B2R b <> 0) by (destruct (Req_dec (B2R a) 0); auto; right; congruence).
  assert (C : (0 < B2R a /\ 0 <= B2R b) \/ (0 < B2R b /\ B2R a <= 0) \/
              (B2R a < 0 /\ B2R b <= 0) \/ (B2R b < 0 /\ 0 <= B2R a)) by lra.
  destruct C as [C|[C|[C|C]]];
    [exists 0%nat, a, b | exists 1%nat, b, (Bopp a) | exists 2%nat, (Bopp a), (Bopp b) | exists 3%nat, (Bopp b), a];
    unfold turned, times_i; simpl; rewrite ?B2R_Bopp, ?Bopp_involutive; repeat split; (lia || lra).
Qed.

End Bounds.
