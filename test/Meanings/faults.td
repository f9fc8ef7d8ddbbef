// The comparison sees a wrong meaning, and an oracle that has no answer.
// RUN: %sample %s -only=amdgcn.perm -only=amdgcn.lerp -o %t
// RUN: not %compare opt -passes=instsimplify -S < %t | FileCheck %s

// CHECK: error: element 0 of llvm.amdgcn.perm({{.*}}) is {{[0-9]+}}, not {{[0-9]+}}
// CHECK: error: nothing confirms the meaning of llvm.amdgcn.lerp

include "AMDGPUSemantics.td"

def : Meaning<(int_amdgcn_perm $high, ?, ?), (Use $high), "A mistake">;
