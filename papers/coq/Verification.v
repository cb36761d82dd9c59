(* Lemmas 4 to 7 of verification.md: the nonsingularity and the error of a verified solve, for one column.

   Entries are complex numbers, of which real ones are a case. As in the paper, a computed bound is any number that
   satisfies its inequality; Bounds.v shows that rounding up gives one. Only indices below n matter. *)
From Coq Require Import Reals Lra Lia List.
From Coquelicot Require Import Complex.
From Roundblas Require Import Sums.
Open Scope R_scope.

Section Solve.
Variable n : nat.
Notation indices := (seq 0 n).
Notation "'each' i , p" := (forall i, In i indices -> p) (at level 200, i name).
Notation vector := (nat -> C).
Notation matrix := (nat -> nat -> C).

Definition complex_total (f : vector) := fold_right (fun j sum => f j + sum)%C (RtoC 0).
Definition apply (M : matrix) (x : vector) : vector := fun i => complex_total (fun j => M i j * x j)%C indices.
Definition product (M N : matrix) : matrix := fun i j => apply M (fun k => N k j) i.
Definition identity : matrix := fun i j => RtoC (if Nat.eq_dec i j then 1 else 0).
Definition defect (R A : matrix) : matrix := fun i j => (identity i j - product R A i j)%C.
Definition moduli (M : matrix) i j := Cmod (M i j).

(* The product of a real matrix and a real vector. *)
Definition times (G : nat -> nat -> R) (v : nat -> R) i := total (fun j => G i j * v j) indices.

(* For a square matrix this is equivalent to having an inverse. *)
Definition nonsingular (A : matrix) := forall x, (each i, apply A x i = 0) -> each i, x i = 0.

Lemma apply_ext M x y i : (each j, x j = y j) -> apply M x i = apply M y i.
Proof. unfold apply. induction indices; simpl; intros H; [easy|]. rewrite H, IHl; auto. Qed.

Lemma apply_minus M x y i : apply M (fun j => x j - y j)%C i = (apply M x i - apply M y i)%C.
Proof. unfold apply. induction indices; simpl; rewrite ?IHl; ring. Qed.

Lemma apply_zero M i : apply M (fun _ => RtoC 0) i = 0.
Proof. unfold apply. induction indices; simpl; rewrite ?IHl; ring. Qed.

Lemma minus_apply M N x i : apply (fun i j => M i j - N i j)%C x i = (apply M x i - apply N x i)%C.
Proof. unfold apply. induction indices; simpl; rewrite ?IHl; ring. Qed.

Lemma product_apply M N x i : apply (product M N) x i = apply M (apply N x) i.
Proof.
  unfold product, apply. generalize indices at 1 4 as outer. generalize indices as inner. intros inner outer.
  induction inner as [|j l IH]; simpl; [|rewrite IH; clear IH];
    induction outer as [|k r IHr]; simpl; rewrite <- ?IHr; ring.
Qed.

Lemma identity_apply x : each i, apply identity x i = x i.
Proof.
  intros i I. unfold apply.
  assert (E : forall l, complex_total (fun j => identity i j * x j)%C l = (INR (count_occ Nat.eq_dec l i) * x i)%C).
  { induction l as [|j l IH]; simpl; [ring|]. rewrite IH. unfold identity.
    destruct (Nat.eq_dec i j), (Nat.eq_dec j i); subst; try easy; rewrite ?S_INR, ?RtoC_plus; ring. }
  rewrite E, (proj1 (NoDup_count_occ' Nat.eq_dec _) (seq_NoDup n 0) i I). simpl. ring.
Qed.

Lemma defect_apply R A x : each i, apply (defect R A) x i = (x i - apply R (apply A x) i)%C.
Proof. intros i I. unfold defect. now rewrite minus_apply, product_apply, identity_apply. Qed.

Lemma apply_size M x G y i : (each j, Cmod (M i j) <= G i j) -> (each j, Cmod (x j) <= y j) ->
  Cmod (apply M x i) <= times G y i.
Proof.
  unfold apply, times. induction indices; simpl; intros HM Hx; [rewrite Cmod_0; lra|].
  eapply Rle_trans; [apply Cmod_triangle|]. apply Rplus_le_compat; auto.
  rewrite Cmod_mult. apply Rmult_le_compat; auto using Cmod_ge_0.
Qed.

Lemma times_plus G x y i : times G (fun j => x j + y j) i = times G x i + times G y i.
Proof. unfold times. rewrite <- total_plus. apply total_ext. intros; ring. Qed.

Lemma times_scale G c x i : times G (fun j => c * x j) i = c * times G x i.
Proof. unfold times. rewrite <- total_scale. apply total_ext. intros; ring. Qed.

Lemma triangle (z x y : C) a b : z = (x + y)%C -> Cmod x <= a -> Cmod y <= b -> Cmod z <= a + b.
Proof. intros -> ? ?. pose proof (Cmod_triangle x y). lra. Qed.

Lemma triangle_minus (z x y : C) a b : z = (x - y)%C -> Cmod x <= a -> Cmod y <= b -> Cmod z <= a + b.
Proof. intros E ? ?. apply (triangle z x (- y)%C); auto. now rewrite Cmod_opp. Qed.

(* The first hypothesis is the conclusion of lemma 3. *)
Theorem lemma_4 (R A H T : matrix) rho_A C gamma :
  (each i, each j, Cmod (defect R H i j) <= C i j + gamma * times (moduli R) (fun k => Cmod (H k j)) i) ->
  (each i, each j, Cmod (A i j - (H i j + T i j))%C <= rho_A i j) ->
  each i, each j,
    Cmod (defect R A i j) <= C i j + times (moduli R) (fun k => gamma * Cmod (H k j) + (Cmod (T k j) + rho_A k j)) i.
Proof.
  intros Defect Ball i I j J. rewrite times_plus, times_scale, <- Rplus_assoc.
  apply (triangle_minus _ (defect R H i j) (apply R (fun k => A k j - H k j)%C i)); auto.
  - rewrite apply_minus. unfold defect, product. ring.
  - apply apply_size; [intros; apply Rle_refl|]. intros k K.
    apply (triangle _ (T k j) (A k j - (H k j + T k j))%C); auto; [ring | lra].
Qed.

Theorem lemma_6 (R A H T : matrix) (b b_H b_T x1 x2 r d : vector) rho_A rho_b rho rho_r sigma s :
  let M i j := (H i j + T i j)%C in
  let x j := (x1 j + x2 j)%C in
  (each i, each j, Cmod (A i j - M i j)%C <= rho_A i j) -> (each i, Cmod (b i - (b_H i + b_T i))%C <= rho_b i) ->
  (each i, Cmod (b_H i + b_T i - apply M x i - r i)%C <= rho i) ->
  (each i, rho i + rho_b i + times rho_A (fun j => Cmod (x1 j) + Cmod (x2 j)) i <= rho_r i) ->
  (each i, Cmod (apply R r i - d i)%C <= sigma i) -> (each i, sigma i + times (moduli R) rho_r i <= s i) ->
  each i, Cmod (apply R (fun k => b k - apply A x k) i - d i)%C <= s i.
Proof.
  intros M x HA Hb Hr Hrho Hd Hs i I. eapply Rle_trans; [|now apply Hs].
  apply (triangle _ (apply R r i - d i) (apply R (fun k => b k - apply A x k - r k) i))%C; auto.
  - rewrite (apply_minus R _ r). ring.
  - apply apply_size; [intros; apply Rle_refl|]. intros k K. eapply Rle_trans; [|now apply Hrho].
    eapply (triangle_minus _ _ (apply (fun i j => A i j - M i j)%C x k)); [|eapply triangle; eauto|].
    + rewrite minus_apply. ring.
    + apply apply_size; auto. intros; apply Cmod_triangle.
Qed.

(** From here on, G bounds the defect |I - R A|, and is a contraction in the maximum norm with the weights v. *)

Variables (R A : matrix) (G : nat -> nat -> Rdefinitions.R) (v w : nat -> Rdefinitions.R) (theta : Rdefinitions.R).
Hypothesis G_bounds_defect : each i, each j, Cmod (defect R A i j) <= G i j.
Hypothesis contracts : theta < 1 /\ each i, 0 < v i /\ times G v i <= w i <= theta * v i.

Lemma times_monotone x y : (each j, x j <= y j) -> each i, times G x i <= times G y i.
Proof.
  intros H i I. apply total_le. intros j J. apply Rmult_le_compat_l; auto.
  eapply Rle_trans; [apply Cmod_ge_0 | now apply G_bounds_defect].
Qed.

Lemma times_weights p m : 0 <= m -> (each j, p j <= m * v j) -> each i, times G p i <= m * w i.
Proof.
  intros M H i I. eapply Rle_trans; [now apply (times_monotone _ _ H)|]. rewrite times_scale.
  apply Rmult_le_compat_l; auto. now apply contracts.
Qed.

Lemma greatest (f : nat -> Rdefinitions.R) l i : In i l -> exists k, In k l /\ forall j, In j l -> f j <= f k.
Proof.
  revert i. induction l as [|a [|b l] IH]; intros i I; [easy | exists a; split; [now left | intros j [<-|[]]; lra] |].
  destruct (IH b (or_introl eq_refl)) as (k & K & Max).
  destruct (Rle_dec (f a) (f k)); [exists k | exists a]; (split; [simpl; tauto|]); intros j [<-|J%Max]; lra.
Qed.

Lemma contraction p t : (each i, 0 <= p i <= t * v i + times G p i) ->
  each i, p i <= t / (1 - theta) * v i /\ times G p i <= t * w i / (1 - theta).
Proof.
  intros H i I. destruct contracts as [Theta V].
  destruct (greatest (fun j => p j / v j) _ i I) as (k & K & Max). set (m := p k / v k) in *.
  assert (P : each j, p j <= m * v j) by (intros j J; apply Rcomplements.Rle_div_l; [apply V | apply Max]; auto).
  destruct (V k K) as (Vk & _ & Wk). destruct (H k K) as [Pk Hk].
  assert (E : p k = m * v k) by (unfold m; field; lra). assert (M : 0 <= m) by nra.
  pose proof (times_weights p m M P k K). apply (Rmult_le_compat_l m _ _ M) in Wk.
  assert (m * (1 - theta) <= t) by (apply (Rmult_le_reg_r (v k)); lra).
  assert (Bound : m <= t / (1 - theta)) by (apply (proj1 (Rcomplements.Rle_div_r m t (1 - theta) ltac:(lra))); lra).
  assert (Q : each j, p j <= t / (1 - theta) * v j) by (intros j J; generalize (P j J) (proj1 (V j J)); nra).
  split; auto. eapply Rle_trans; [apply (times_weights p (t / (1 - theta))); auto; lra | lra].
Qed.

Theorem lemma_5 : nonsingular (product R A) /\ nonsingular A.
Proof.
  assert (N : nonsingular (product R A)).
  { intros x Z i I. apply Cmod_eq_0, Rle_antisym; [|apply Cmod_ge_0].
    destruct (contraction (fun j => Cmod (x j)) 0) with (i := i); auto; [|lra].
    intros j J. split; [apply Cmod_ge_0|]. rewrite Rmult_0_l, Rplus_0_l.
    replace (x j) with (apply (defect R A) x j) by (rewrite defect_apply, <- product_apply, Z by auto; ring).
    apply apply_size; auto using Rle_refl. }
  split; auto. intros x Z. apply N. intros i I. now rewrite product_apply, (apply_ext _ _ _ _ Z), apply_zero.
Qed.

(** Lemma 7. The last hypothesis is the conclusion of lemma 6. *)

Variables (b solution x d : vector) (s : nat -> Rdefinitions.R).
Hypothesis solves : each i, apply A solution i = b i.
Hypothesis correction : each i, Cmod (apply R (fun k => b k - apply A x k) i - d i)%C <= s i.
Let delta j := (solution j - x j)%C.
Definition is_error_bound e := each i, Cmod (delta i - d i)%C <= e i.

Lemma error_equation y : (each j, Cmod (delta j) <= y j) -> is_error_bound (fun i => s i + times G y i).
Proof.
  intros Y i I. eapply (triangle _ _ (apply (defect R A) delta i)); [|now apply correction | apply apply_size; auto].
  rewrite defect_apply, (apply_ext R (apply A delta) (fun k => b k - apply A x k)%C); auto; [ring|].
  intros k K. unfold delta. now rewrite apply_minus, solves.
Qed.

Lemma size_of_delta e : is_error_bound e -> each i, Cmod (delta i) <= Cmod (d i) + e i.
Proof. intros E i I. apply (triangle _ (d i) (delta i - d i)%C); auto; [ring | lra]. Qed.

Let size j := Cmod (delta j).

Theorem lemma_7_first t : (each i, Cmod (d i) + s i <= t * v i) ->
  is_error_bound (fun i => s i + t * w i / (1 - theta)).
Proof.
  intros T i I. pose proof (error_equation size (fun _ _ => Rle_refl _)) as E.
  destruct (contraction size t) with (i := i); auto; [|specialize (E i I); simpl in E; lra].
  intros j J. split; [apply Cmod_ge_0|]. generalize (size_of_delta _ E j J) (T j J). fold (size j). lra.
Qed.

Theorem lemma_7_second e : is_error_bound e -> is_error_bound (fun i => s i + times G (fun j => Cmod (d j) + e j) i).
Proof. intros E. now apply error_equation, size_of_delta. Qed.

Theorem lemma_7_third z y g t' : 0 <= t' ->
  (each i, Cmod (d i) + s i <= z i /\ 2 * z i <= y i /\ times G y i <= g i /\ g i - z i <= t' * v i) ->
  is_error_bound (fun i => s i + g i + t' * w i / (1 - theta)).
Proof.
  intros T H i I. pose proof (error_equation size (fun _ _ => Rle_refl _)) as E.
  set (p j := Rmax (size j - y j) 0).
  assert (S : each j, times G size j <= times G y j + times G p j).
  { intros j J. rewrite <- times_plus. apply times_monotone; auto. intros k _. generalize (Rmax_l (size k - y k) 0).
    unfold p; lra. }
  destruct (contraction p t') with (i := i); auto; [|generalize (E i I) (S i I) (H i I); lra].
  intros j J. split; [apply Rmax_r|]. apply Rmax_lub.
  - generalize (size_of_delta _ E j J) (S j J) (H j J). fold (size j). lra.
  - pose proof (times_monotone (fun _ => 0 * 0) p) as P.
    specialize (P ltac:(intros; rewrite Rmult_0_l; apply Rmax_r) j J).
    rewrite times_scale in P. assert (0 < v j) by now apply contracts. nra.
Qed.

Theorem lemma_7_minimum e e' : is_error_bound e -> is_error_bound e' -> is_error_bound (fun i => Rmin (e i) (e' i)).
Proof. intros E E' i I. apply Rmin_glb; auto. Qed.
End Solve.
