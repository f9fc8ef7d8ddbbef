; Each mask is uniform, but a choice between them need not be.
; RUN: %isem-opt -mcpu=gfx90a -passes='default<O2>' -S %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK-DAG: call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %left)
; CHECK-DAG: call i1 @llvm.amdgcn.inverse.ballot.i64(i64 %right)
define i1 @pick(i1 %side, i64 inreg %left, i64 inreg %right) convergent {
  br i1 %side, label %l, label %r
l:
  %x = call i1 @llvm.amdgcn.inverse.ballot(i64 %left)
  br label %join
r:
  %y = call i1 @llvm.amdgcn.inverse.ballot(i64 %right)
  br label %join
join:
  %bit = phi i1 [ %x, %l ], [ %y, %r ]
  ret i1 %bit
}
