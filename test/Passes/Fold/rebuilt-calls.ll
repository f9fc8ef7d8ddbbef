; A rebuilt call keeps what is still true of it.
; RUN: %isem-opt -passes=isem-fold -S %s | FileCheck %s

target triple = "amdgcn-amd-amdhsa"

; CHECK-LABEL: @kept(
; CHECK-NEXT: %r = call nsz noundef nofpclass(inf) half @llvm.sqrt.f16(half noundef nofpclass(nan) %x) [[KEPT:#[0-9]+]], !dbg [[LINE:![0-9]+]], !fpmath [[ULPS:![0-9]+]], !note {{![0-9]+$}}
define half @kept(half %x) !dbg !3 {
  %r = call nsz noundef nofpclass(inf) half @llvm.amdgcn.sqrt(half noundef nofpclass(nan) %x) nomerge "of-the-callee", !dbg !4, !fpmath !{float 2.5}, !note !{}, !invariant.load !{}
  ret half %r
}

; Without noundef, the attribute does not say that the value is never a NaN.
; CHECK-LABEL: @only_poison(
; CHECK-NEXT: %r = call half @llvm.sqrt.f16(half %x){{$}}
define half @only_poison(half %x) {
  %r = call half @llvm.amdgcn.sqrt(half nofpclass(nan) %x)
  ret half %r
}

; The root is never negative, but its operand may be.
; CHECK-LABEL: @other_argument(
; CHECK-NEXT: %r = call contract float @llvm.amdgcn.rsq.f32(float %x){{$}}
define float @other_argument(float %x) {
  %root = call contract float @llvm.amdgcn.sqrt(float %x)
  %r = call contract float @llvm.amdgcn.rcp(float noundef nofpclass(nnorm) %root)
  ret float %r
}

; CHECK: attributes [[KEPT]] = { nomerge }
; CHECK-DAG: [[LINE]] = !DILocation(line: 7,
; CHECK-DAG: [[ULPS]] = !{float 2.500000e+00}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2)
!2 = !DIFile(filename: "a.c", directory: "")
!3 = distinct !DISubprogram(name: "kept", file: !2, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !1)
!4 = !DILocation(line: 7, scope: !3)
