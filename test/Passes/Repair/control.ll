; What a new branch must not disturb.
; RUN: %isem-opt -passes=isem-repair,isem-verify -S %s \
; RUN:   | FileCheck %s --implicit-check-not=llvm.assume --implicit-check-not=' freeze '
; RUN: %isem-opt -passes='isem-repair,function(instcombine,simplifycfg)' -S %s \
; RUN:   | FileCheck %s --check-prefix=LATER

target triple = "dxil-pc-shadermodel6.6-library"

%Buffer = type target("dx.RawBuffer", i32, 1, 0)

@a = external global %Buffer
@b = external global %Buffer

; A select on undef gives one of its operands, and a branch on it is undefined.
; CHECK-LABEL: @undefined(
; CHECK: [[C:%.*]] = freeze i1 %c
; CHECK: br i1 [[C]],
; CHECK: br i1 [[C]],
; LATER-LABEL: @undefined(
; LATER: store i32 1
; LATER: ret
define i32 @undefined(i32 %n) {
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %c = icmp eq i32 %n, undef
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  %p = select i1 %c, ptr %pa, ptr %pb
  store i32 1, ptr %p
  %v = load i32, ptr %p
  ret i32 %v
}

; The two operands are repaired one after the other, and must still agree.
; CHECK-LABEL: @two_rounds(
; CHECK: freeze i1 %c
; CHECK-COUNT-4: store i32
define void @two_rounds(i1 %c) {
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  %p = select i1 %c, ptr %pa, ptr %pb
  call void @llvm.memmove(ptr %p, ptr %p, i32 4, i1 false)
  ret void
}

; CHECK-LABEL: @assumed(
; CHECK-NOT: icmp
; CHECK: call void @llvm.assume(i1 %other)
; CHECK: store i32 1, ptr %pa
; CHECK: store i32 1, ptr %pb
define void @assumed(i1 noundef %c, i1 %other) {
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  call void @llvm.assume(i1 true) ["nonnull"(ptr %pa)]
  %p = select i1 %c, ptr %pa, ptr %pb
  call void @llvm.assume(i1 true) ["align"(ptr %p, i32 4)]
  %set = icmp ne ptr %p, null
  call void @llvm.assume(i1 %set)
  call void @llvm.assume(i1 %other)
  store i32 1, ptr %p
  ret void
}

; CHECK-LABEL: @stays_in_its_block(
; CHECK-NEXT: entry:
; CHECK-NEXT: %local = alloca i32
; CHECK-NEXT: %outer = call token @llvm.experimental.convergence.entry()
; CHECK: {{^}}loop:
; CHECK-NEXT: %inner = call token @llvm.experimental.convergence.loop()
define void @stays_in_its_block(i1 noundef %c) convergent {
entry:
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 0)
  %p = select i1 %c, ptr %pa, ptr %pb
  store i32 1, ptr %p
  %local = alloca i32
  %outer = call token @llvm.experimental.convergence.entry()
  br label %loop
loop:
  store i32 2, ptr %p
  %inner = call token @llvm.experimental.convergence.loop() ["convergencectrl"(token %outer)]
  %more = call i1 @llvm.dx.wave.any(i1 %c) ["convergencectrl"(token %inner)]
  br i1 %more, label %loop, label %done
done:
  ret void
}

; The token of the call in %other is not valid where the call is repeated.
; CHECK-LABEL: @repeated_without_token(
; CHECK: {{^}}join:
; CHECK: getpointer{{.*}} %b, i32 2){{$}}
define void @repeated_without_token(i1 %c, ptr %out) convergent {
entry:
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %outer = call token @llvm.experimental.convergence.entry()
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 1) convergent ["convergencectrl"(token %outer)]
  br i1 %c, label %other, label %join
other:
  %own = call token @llvm.experimental.convergence.anchor()
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 2) convergent ["convergencectrl"(token %own)]
  br label %join
join:
  %p = phi ptr [ %pa, %entry ], [ %pb, %other ]
  store i32 0, ptr %out
  store i32 1, ptr %p
  ret void
}

; Where getpointer is convergent, as upstream, the copy needs a token of its own.
; RUN: %fork-opt -passes=isem-annotate,isem-repair,isem-verify -S %s | FileCheck %s --check-prefix=FORK
; FORK-LABEL: @repeated_without_token(
; FORK: {{^}}join:
; FORK: [[ANCHOR:%.*]] = call token @llvm.experimental.convergence.anchor()
; FORK-NEXT: getpointer{{.*}} %b, i32 2){{.*}} [ "convergencectrl"(token [[ANCHOR]]) ]

; CHECK: declare void @llvm.assume
