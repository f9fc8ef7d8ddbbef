; Which hidden arguments are read, however the pointer gets there.
; RUN: %isem-opt -mcpu=gfx900 -passes=isem-attributor -S %s | %needs \
; RUN:   | sed 's/ implicitarg-ptr//; s/;.*//; s/completion-action.*queue-ptr/all six/' \
; RUN:   | FileCheck %s --match-full-lines

target triple = "amdgcn-amd-amdhsa"

declare void @external(ptr addrspace(4))
declare void @ignores(ptr addrspace(4) readnone captures(none))

; CHECK: @select_of_pointers: heap-ptr hostcall-ptr
define i64 @select_of_pointers(i1 %c) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %a = getelementptr i8, ptr addrspace(4) %base, i64 80
  %b = getelementptr i64, ptr addrspace(4) %base, i64 12
  %at = select i1 %c, ptr addrspace(4) %a, ptr addrspace(4) %b
  %v = load i64, ptr addrspace(4) %at
  ret i64 %v
}

; The arguments between the two are not read.
; CHECK: @select_of_indices: hostcall-ptr queue-ptr
define i64 @select_of_indices(i1 %c) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %narrow = select i1 %c, i32 10, i32 25
  %index = zext i32 %narrow to i64
  %at = getelementptr i64, ptr addrspace(4) %base, i64 %index
  %v = load i64, ptr addrspace(4) %at
  ret i64 %v
}

; CHECK: @cast_and_step_back: default-queue
define i32 @cast_and_step_back() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %far = getelementptr i8, ptr addrspace(4) %base, i64 1000
  %flat = addrspacecast ptr addrspace(4) %far to ptr
  %at = getelementptr i8, ptr %flat, i64 -892
  %v = load i32, ptr %at
  ret i32 %v
}

; CHECK: @loop_in_place: heap-ptr
define void @loop_in_place(i1 %c) {
entry:
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  br label %loop
loop:
  %p = phi ptr addrspace(4) [ %base, %entry ], [ %back, %loop ]
  %at = getelementptr i8, ptr addrspace(4) %p, i64 96
  %v = load volatile i64, ptr addrspace(4) %at
  %back = getelementptr i8, ptr addrspace(4) %at, i64 -96
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

; CHECK: @loop_that_walks: all six
define void @loop_that_walks(i1 %c) {
entry:
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  br label %loop
loop:
  %p = phi ptr addrspace(4) [ %base, %entry ], [ %next, %loop ]
  %v = load volatile i8, ptr addrspace(4) %p
  %next = getelementptr i8, ptr addrspace(4) %p, i64 1
  br i1 %c, label %loop, label %exit
exit:
  ret void
}

define i64 @read_first(ptr addrspace(4) %p) {
  %v = load i64, ptr addrspace(4) %p
  ret i64 %v
}

; Each caller is charged for its own offset.
; CHECK: @shares_helper_harmlessly:
; CHECK: @shares_helper: multigrid-sync-arg
define void @shares_helper_harmlessly() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  call i64 @read_first(ptr addrspace(4) %base)
  ret void
}

define void @shares_helper() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %base, i64 88
  call i64 @read_first(ptr addrspace(4) %at)
  ret void
}

define ptr addrspace(4) @advance(ptr addrspace(4) %p) {
  %q = getelementptr i8, ptr addrspace(4) %p, i64 112
  ret ptr addrspace(4) %q
}

; CHECK: @comes_back: completion-action
define i8 @comes_back() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = call ptr addrspace(4) @advance(ptr addrspace(4) %base)
  %v = load i8, ptr addrspace(4) %at
  ret i8 %v
}

; CHECK: @returns_it: all six
define ptr addrspace(4) @returns_it() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  ret ptr addrspace(4) %base
}

define void @recurse(ptr addrspace(4) %p) {
  %v = load volatile i8, ptr addrspace(4) %p
  %next = getelementptr i8, ptr addrspace(4) %p, i64 8
  call void @recurse(ptr addrspace(4) %next)
  ret void
}

; CHECK: @recursion_that_walks: all six
define void @recursion_that_walks() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  call void @recurse(ptr addrspace(4) %base)
  ret void
}

; CHECK: @unknown_index: all six
define i8 @unknown_index(i64 %n) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %at = getelementptr i8, ptr addrspace(4) %base, i64 %n
  %v = load i8, ptr addrspace(4) %at
  ret i8 %v
}

; CHECK: @unknown_length: all six
define void @unknown_length(ptr %out, i64 %n) {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  call void @llvm.memmove(ptr %out, ptr addrspace(4) %base, i64 %n, i1 false)
  ret void
}

; These two steps wrap around to offset 80.
; CHECK: @wraps: all six
define i8 @wraps() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %half = getelementptr i8, ptr addrspace(4) %base, i64 -9223372036854775808
  %at = getelementptr i8, ptr addrspace(4) %half, i64 -9223372036854775728
  %v = load i8, ptr addrspace(4) %at
  ret i8 %v
}

; CHECK: @as_integer: all six
define i64 @as_integer() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %bits = ptrtoint ptr addrspace(4) %base to i64
  ret i64 %bits
}

; CHECK: @only_compared:
define i1 @only_compared() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  call void @llvm.assume(i1 true) [ "align"(ptr addrspace(4) %base, i64 8) ]
  %null = icmp eq ptr addrspace(4) %base, null
  ret i1 %null
}

; The callee's promise is about its own inputs, not about its argument.
; CHECK: @passed_out: everything
; CHECK: @passed_unread: all but heap-ptr
define void @passed_out() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  call void @external(ptr addrspace(4) %base) "amdgpu-no-heap-ptr"
  ret void
}

define void @passed_unread() {
  %base = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  call void @ignores(ptr addrspace(4) %base) "amdgpu-no-heap-ptr"
  ret void
}
