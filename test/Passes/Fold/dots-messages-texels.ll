; Where the rules for dot products, messages and signed coordinates stop.
; DEFINE: %{on} = %isem-opt -S -passes=isem-fold %s -mcpu
; RUN: %{on}=gfx803 | FileCheck %s --check-prefixes=CHECK,NONE,WIDE
; RUN: %{on}=gfx900 | FileCheck %s --check-prefixes=CHECK,WAVE,SIGNED
; RUN: %{on}=gfx906 | FileCheck %s --check-prefixes=CHECK,WAVE,WIDE
; RUN: %{on}=gfx1030 | FileCheck %s --check-prefixes=CHECK,WAVE,MIXED
; RUN: %{on}=gfx1100 | FileCheck %s --check-prefixes=CHECK,DEALLOC,MIXED
; RUN: %{on}=gfx1200 | FileCheck %s --check-prefixes=CHECK,DEALLOC,WIDE
; RUN: %isem-opt -S -passes=isem-fold %s | FileCheck %s --check-prefixes=CHECK,NONE,WIDE

target triple = "amdgcn-amd-amdpal"

; CHECK-LABEL: @wrapping_chain(
; CHECK-NEXT: %r = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 7, i32 -2147483646, i1 false){{$}}
; CHECK-NEXT: ret i32 %r
define i32 @wrapping_chain(i32 %a) {
  %dot = call range(i32 1, 0) i32 @llvm.amdgcn.sdot4(i32 7, i32 %a, i32 2147483647, i1 false)
  %sum = add nsw i32 %dot, 1
  %r = add i32 2, %sum
  ret i32 %r
}

; CHECK-LABEL: @in_a_loop(
; CHECK: %r = add i32 %dot, 2
define void @in_a_loop(i32 %a, ptr %p) {
  %dot = call i32 @llvm.amdgcn.udot4(i32 %a, i32 %a, i32 1, i1 false)
  br label %loop
loop:
  %r = add i32 %dot, 2
  store volatile i32 %r, ptr %p
  br label %loop
}

; CHECK-LABEL: @needs_a_register(
; CHECK: %r = add i32 %dot, 60
define i32 @needs_a_register(i32 %a) {
  %dot = call i32 @llvm.amdgcn.udot4(i32 %a, i32 %a, i32 60, i1 false)
  %r = add i32 %dot, 60
  ret i32 %r
}

; CHECK-LABEL: @messages(
; CHECK-NEXT: (i32 1, i32 %m0)
; CHECK-NEXT: (i32 2, i32 %m0)
; CHECK-NEXT: (i32 9, i32 %m0)
; CHECK-NEXT: (i32 19, i32 %m0)
; NONE-NEXT: (i32 3, i32 noundef %m0)
; NONE-NEXT: (i32 5, i32 %m0)
; WAVE-NEXT: (i32 3, i32 noundef %m0)
; WAVE-NEXT: (i32 5, i32 poison)
; DEALLOC-NEXT: (i32 3, i32 poison)
; DEALLOC-NEXT: (i32 5, i32 %m0)
define void @messages(i32 %m0) {
  call void @llvm.amdgcn.s.sendmsg(i32 1, i32 %m0)
  call void @llvm.amdgcn.s.sendmsg(i32 2, i32 %m0)
  call void @llvm.amdgcn.s.sendmsg(i32 9, i32 %m0)
  call void @llvm.amdgcn.s.sendmsg(i32 19, i32 %m0)
  call void @llvm.amdgcn.s.sendmsg(i32 3, i32 noundef %m0)
  call void @llvm.amdgcn.s.sendmsghalt(i32 5, i32 %m0)
  ret void
}

; CHECK-LABEL: @texels(
; WIDE: (float %v, i32 1, i32 %signed, <8
; WIDE: (float %v, i32 1, i32 %x32, i32 %y32, i32 7, <8
; SIGNED: (float %v, i32 1, i16 %x, <8
; SIGNED: (float %v, i32 1, i32 %x32, i32 %y32, i32 7, <8
; MIXED: (float %v, i32 1, i16 %x, <8
; MIXED: (float %v, i32 1, i16 %x, i16 %y, i16 7, <8
; CHECK: (float %v, i32 1, i32 %of_byte, <8
define void @texels(float %v, i16 %x, i16 %y, i8 %byte, <8 x i32> inreg %image) {
  %signed = sext i16 %x to i32
  call void @llvm.amdgcn.image.store.1d(float %v, i32 1, i32 %signed, <8 x i32> %image, i32 0, i32 0)
  %x32 = sext i16 %x to i32
  %y32 = zext i16 %y to i32
  call void @llvm.amdgcn.image.store.3d(float %v, i32 1, i32 %x32, i32 %y32, i32 7, <8 x i32> %image, i32 0, i32 0)
  %of_byte = sext i8 %byte to i32
  call void @llvm.amdgcn.image.store.1d(float %v, i32 1, i32 %of_byte, <8 x i32> %image, i32 0, i32 0)
  ret void
}
