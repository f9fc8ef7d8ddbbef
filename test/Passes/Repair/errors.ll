; RUN: %cat-bindings %s > %t.ll
; RUN: not %isem-opt -passes=isem-repair -disable-output %t.ll 2>&1 \
; RUN:   | FileCheck %s --implicit-check-not=error:

target triple = "dxil-pc-shadermodel6.5-compute"

%Buffer = type target("dx.RawBuffer", i32, 1, 0)

; CHECK: error: shader.hlsl:7:3: in function 'escapes', this store may use any of several resources, and cannot be split into one for each: it is not a load, a store or a resource operation
define void @escapes(i1 %c, ptr %out) !dbg !3 {
  %a = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %b = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 1, i32 1, i32 0, ptr null)
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  %p = select i1 %c, ptr %pa, ptr %pb
  store ptr %p, ptr %out, !dbg !4
  ret void
}

; CHECK: error: in function 'lost_handle', this load {{.*}}: one of the resources cannot be named again at this point
define i32 @lost_handle(ptr %slot, i1 %c) {
entry:
  %a = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  br i1 %c, label %fetch, label %join
fetch:
  %b = load %Buffer, ptr %slot
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  br label %join
join:
  %p = phi ptr [ %pa, %entry ], [ %pb, %fetch ]
  store %Buffer %a, ptr %slot
  %v = load i32, ptr %p
  ret i32 %v
}

; CHECK: error: in function 'together', this call {{.*}}: it is convergent
define void @together(ptr %plain, i1 %c) {
  %a = call %Buffer @llvm.dx.resource.handlefrombinding(i32 0, i32 0, i32 1, i32 0, ptr null)
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %p = select i1 %c, ptr %pa, ptr %plain
  call void @llvm.memset(ptr %p, i8 0, i32 4, i1 false) convergent
  ret void
}

!llvm.module.flags = !{!0}
!llvm.dbg.cu = !{!1}
!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !2, emissionKind: LineTablesOnly)
!2 = !DIFile(filename: "shader.hlsl", directory: "")
!3 = distinct !DISubprogram(name: "escapes", file: !2, line: 1, unit: !1, spFlags: DISPFlagDefinition)
!4 = !DILocation(line: 7, column: 3, scope: !3)
