; The pass skips a call that repeats an earlier one. Each of these second calls
; differs from the first in something that counts.

; RUN: %isem-opt -mcpu=gfx90a -passes=isem-attributor -S %s | %needs \
; RUN:   | FileCheck %s --match-full-lines --check-prefixes=CHECK,TRUST
; RUN: %isem-opt -mcpu=gfx90a -passes='isem-attributor<correct>,isem-verify' -S %s -o %t
; RUN: %needs < %t | FileCheck %s --match-full-lines
; RUN: FileCheck %s --check-prefix=SITE < %t

target triple = "amdgcn-amd-amdhsa"

define void @reads_y(ptr %unused) {
  call i32 @llvm.amdgcn.workitem.id.y()
  ret void
}

; CHECK: @promised_first: workitem-id-y; agprs 0
define void @promised_first() {
  call void @reads_y(ptr null) "amdgpu-no-workitem-id-y"
  call void @reads_y(ptr null)
  ret void
}

; CHECK: @promised_second: workitem-id-y; agprs 0
; SITE-LABEL: @promised_second(
; SITE-COUNT-2: call void @reads_y(ptr null){{$}}
; SITE-NEXT: ret void
define void @promised_second() {
  call void @reads_y(ptr null)
  call void @reads_y(ptr null) "amdgpu-no-workitem-id-y"
  ret void
}

; CHECK: @cast_in_second: flat-scratch-init workitem-id-y; agprs 0
define void @cast_in_second() {
  call void @reads_y(ptr null)
  call void @reads_y(ptr addrspacecast (ptr addrspace(5) inttoptr (i32 8 to ptr addrspace(5)) to ptr))
  ret void
}

; TRUST: @promised_twice: nothing; agprs 0
define void @promised_twice() {
  call void @reads_y(ptr null) "amdgpu-no-workitem-id-y"
  call void @reads_y(ptr null) "amdgpu-no-workitem-id-y"
  ret void
}
