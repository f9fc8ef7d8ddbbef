; Each access is left with at most one offset, in a form that the backend reads.
; RUN: %isem-opt -passes=isem-repair,isem-verify -S < %s -o %t.ll
; RUN: FileCheck %s --implicit-check-not=getelementptr --implicit-check-not=select < %t.ll
; A second repair, as in a tree whose driver also loads the plugin, changes nothing.
; RUN: %isem-opt -passes=isem-repair -S < %t.ll | diff - %t.ll
; RUN: not %isem-opt -passes=isem-verify -disable-output %s 2>&1 \
; RUN:   | FileCheck %s --check-prefix=VERIFY --implicit-check-not=error:

target datalayout = "p:32:32"
target triple = "dxil-pc-shadermodel6.6-library"

%S = type { i32, i32, i32, [4 x i32] }
%Buffer = type target("dx.RawBuffer", %S, 1, 0)
%Typed = type target("dx.TypedBuffer", <4 x float>, 1, 0, 0)

@a = external global %Buffer
@b = external global %Buffer
@typed = external global %Typed

; VERIFY: error: in function 'chain', this load reaches its resource through more than one getelementptr
; CHECK-LABEL: @chain(
; CHECK: [[F:%.*]] = getelementptr i8, ptr %p, i32 20
; CHECK-NEXT: load i32, ptr [[F]]
define i32 @chain() {
  %h = load %Buffer, ptr @a
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 0)
  %list = getelementptr %S, ptr %p, i32 0, i32 3
  %third = getelementptr i32, ptr %list, i32 2
  %v = load i32, ptr %third
  ret i32 %v
}

; VERIFY: error: in function 'around_a_merge', a resource pointer reaches the select %p
; CHECK-LABEL: @around_a_merge(
; CHECK: br i1 %c, label
; CHECK: getelementptr i8, ptr %pa, i32 8
; CHECK: getelementptr i8, ptr %pb, i32 4
define i32 @around_a_merge(i1 noundef %c) {
  %a = load %Buffer, ptr @a
  %b = load %Buffer, ptr @b
  %pa = call ptr @llvm.dx.resource.getpointer(%Buffer %a, i32 0)
  %pb = call ptr @llvm.dx.resource.getpointer(%Buffer %b, i32 1)
  %second = getelementptr i8, ptr %pa, i32 4
  %p = select i1 %c, ptr %second, ptr %pb
  %next = getelementptr i8, ptr %p, i32 4
  %v = load i32, ptr %next
  ret i32 %v
}

; VERIFY: error: in function 'chosen', this store chooses a field of its resource at run time
; CHECK-LABEL: @chosen(
; CHECK: br i1 %c, label
; CHECK: getelementptr i8, ptr %p, i32 4
; CHECK: getelementptr i8, ptr %p, i32 8
define void @chosen(i1 noundef %c) {
  %h = load %Buffer, ptr @a
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 0)
  %offset = select i1 %c, i32 4, i32 8
  %field = getelementptr i8, ptr %p, i32 %offset
  store i32 1, ptr %field
  ret void
}

; InstCombine's form of `n & 8 ? s.c : s.a`.
; VERIFY: error: in function 'masked', this load chooses a field
; CHECK-LABEL: @masked(
; CHECK: icmp eq i32 %offset, 0
; CHECK: load i32, ptr %p
; CHECK: getelementptr i8, ptr %p, i32 8
define i32 @masked(i32 noundef %n) {
  %h = load %Buffer, ptr @a
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 0)
  %offset = and i32 %n, 8
  %field = getelementptr i8, ptr %p, i32 %offset
  %v = load i32, ptr %field
  ret i32 %v
}

; An index into an array needs no branch, but must count bytes.
; VERIFY: error: in function 'member_index', this load has a type or an offset
; CHECK-LABEL: @member_index(
; CHECK: [[BYTES:%.*]] = mul i32 %j, 4
; CHECK-NEXT: [[OFFSET:%.*]] = add i32 12, [[BYTES]]
; CHECK-NEXT: [[F:%.*]] = getelementptr [1 x i8], ptr %p, i32 0, i32 [[OFFSET]]
; CHECK-NEXT: load i32, ptr [[F]]
; CHECK-NEXT: ret
define i32 @member_index(i32 %j) {
  %h = load %Buffer, ptr @a
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 0)
  %item = getelementptr %S, ptr %p, i32 0, i32 3, i32 %j
  %v = load i32, ptr %item
  ret i32 %v
}

; The field changes on each trip, so it is carried. A freeze does not end the trail.
; VERIFY: error: in function 'walk', a resource pointer reaches the phi %p
; VERIFY: error: in function 'walk', a resource pointer reaches the select %next
; CHECK-LABEL: @walk(
; CHECK: [[OFFSET:%.*]] = phi i32 [ 0, %entry ], [ [[NEXT:%.*]], %loop ]
; CHECK: getelementptr [1 x i8], ptr {{%.*}}, i32 0, i32 [[OFFSET]]
; CHECK: [[NEXT]] = add i32 [[OFFSET]], 4
define void @walk() {
entry:
  %h = load %Buffer, ptr @a
  %first = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 0)
  br label %loop
loop:
  %p = phi ptr [ %first, %entry ], [ %next, %loop ]
  store i32 1, ptr %p
  %more = call i1 @more()
  %step = getelementptr i8, ptr %p, i32 4
  %frozen = freeze ptr %step
  %next = select i1 %more, ptr %frozen, ptr %step
  br i1 %more, label %loop, label %done
done:
  ret void
}
declare i1 @more()

; VERIFY: error: in function 'frozen', this store reaches its resource through a freeze
; CHECK-LABEL: @frozen(
; CHECK: store i32 1, ptr %p
define void @frozen() {
  %h = load %Buffer, ptr @a
  %p = call ptr @llvm.dx.resource.getpointer(%Buffer %h, i32 0)
  %q = freeze ptr %p
  store i32 1, ptr %q
  ret void
}

; VERIFY-COUNT-4: error: in function 'components', this {{load|store}} has a type or an offset
; CHECK-LABEL: @components(
; CHECK: [[X:%.*]] = getelementptr [1 x float], ptr %p, i32 0, i32 0
; CHECK-NEXT: [[BITS:%.*]] = load float, ptr [[X]]
; CHECK-NEXT: bitcast float [[BITS]] to i32
; CHECK: [[ANY:%.*]] = getelementptr [1 x float], ptr %p, i32 0, i32 %j
; CHECK-NEXT: store float 1.0{{.*}}, ptr [[ANY]]
; CHECK: [[Z:%.*]] = getelementptr [1 x float], ptr %p, i32 0, i32 2
; CHECK-NEXT: store float 2.0{{.*}}, ptr [[Z]]
; CHECK: [[W:%.*]] = getelementptr [1 x float], ptr %p, i32 0, i32 3
; CHECK-NEXT: store float 3.0{{.*}}, ptr [[W]]
; CHECK-NEXT: store <4 x float> zeroinitializer, ptr %p
define i32 @components(i32 %j) {
  %h = load %Typed, ptr @typed
  %p = call ptr @llvm.dx.resource.getpointer(%Typed %h, i32 0)
  %x = load i32, ptr %p
  %any = getelementptr inbounds nuw float, ptr %p, i32 %j
  store float 1.0, ptr %any
  %zw = getelementptr i8, ptr %p, i32 8
  store <2 x float> <float 2.0, float 3.0>, ptr %zw
  store <4 x i32> zeroinitializer, ptr %p
  ret i32 %x
}

; The backend would read the bytes of a merged offset as components.
; VERIFY: error: in function 'ordered', a resource pointer reaches the select %r
; CHECK-LABEL: @ordered(
; CHECK: select i1 %c, i32 {{.*}}, i32 0
; CHECK: [[FIRST:%.*]] = getelementptr [1 x float], ptr %p
; CHECK-NEXT: load volatile float, ptr [[FIRST]]
; CHECK: [[SECOND:%.*]] = getelementptr [1 x float], ptr %p
; CHECK-NEXT: store atomic float %v, ptr [[SECOND]] monotonic
; CHECK: [[THIRD:%.*]] = getelementptr [1 x float], ptr %p
; CHECK-NEXT: store volatile float 0.0{{.*}}, ptr [[THIRD]]
define void @ordered(i1 noundef %c, i32 %j) {
  %h = load %Typed, ptr @typed
  %p = call ptr @llvm.dx.resource.getpointer(%Typed %h, i32 0)
  %q = getelementptr [4 x float], ptr %p, i32 0, i32 %j
  %r = select i1 %c, ptr %q, ptr %p
  %v = load volatile float, ptr %r
  store atomic float %v, ptr %r monotonic, align 4
  store volatile i32 0, ptr %r
  ret void
}
