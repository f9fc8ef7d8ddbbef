// A fork's effects stay valid beside the project's rules. Each rule that they
// turn off is named.

// RUN: %tblgen -gen-folds %s -o %t.inc 2>&1 | FileCheck %s --implicit-check-not=error: --implicit-check-not=RsqOfPoison
// RUN: FileCheck %s --check-prefix=FOLDS --implicit-check-not=Lerp \
// RUN:   --implicit-check-not=amdgcn_sdot4 --implicit-check-not=amdgcn_rsq, < %t.inc
// RUN: not %tblgen -gen-folds %s -DOLD 2>&1 | FileCheck %s --check-prefix=OLD

include "AMDGPUSemantics.td"

// CHECK-DAG: :[[@LINE+1]]:1: warning: IsConvergent for llvm.amdgcn.lerp turns off the rule 'LerpOfConstants'
def : Semantics<[int_amdgcn_lerp], [IsConvergent, ResultFollowsOperands<>]>;
// CHECK-DAG: :[[@LINE+1]]:1: warning: Memory<[]> for llvm.amdgcn.rsq turns off the rule 'RsqOfUndef'; {{.*}} `def : Without<[RsqOfUndef]>;`
def : Semantics<[int_amdgcn_sdot4, int_amdgcn_rsq], [Memory<[]>, ResultFollowsOperands<>]>;
def : Without<[RsqOfPoison]>;

// FOLDS-DAG: Intrinsic::amdgcn_udot4,
// FOLDS-DAG: ISEM_RULE(GatherOfNothing)

// The gather has become convergent, so the rule needs the changelog's upgrade step.
// OLD: error: llvm.amdgcn.image.gather4.2d is convergent; to remove
#ifndef OLD
let Allow = [RemovingConvergent] in
#endif
def GatherOfNothing
    : Fold<(int_amdgcn_image_gather4_2d 0, ?, ?, ?, ?, ?, ?, ?), (Use Poison)>;
