// A fork's effects and rules stay valid beside the rules and corrections that the
// project has added since the release.

// RUN: %tblgen -gen-folds %s -o %t.inc 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: FileCheck %s --check-prefix=FOLDS --implicit-check-not=Lerp \
// RUN:   --implicit-check-not=amdgcn_sdot4 --implicit-check-not=amdgcn_rsq: < %t.inc

include "AMDGPU.td"

// The project's rules that would remove or build these are left out.
def : Semantics<[int_amdgcn_lerp], [IsConvergent, ResultFollowsOperands<>]>;
def : Semantics<[int_amdgcn_sdot4, int_amdgcn_rsq], [Memory<[]>, ResultFollowsOperands<>]>;

// FOLDS-DAG: case Intrinsic::amdgcn_udot4:
// FOLDS-DAG: {"GatherOfNothing",
// CHECK: :[[@LINE+1]]:5: warning: llvm.amdgcn.image.gather4.2d is convergent; to remove
def GatherOfNothing
    : Fold<(int_amdgcn_image_gather4_2d 0, ?, ?, ?, ?, ?, ?, ?), (Use Poison)>;
