; How many elements the mock backend is asked to keep. A missing channel is zero
; with ZERO, and the first element with FIRST. OWN is with OwnEntries.td.
target triple = "amdgcn-amd-amdhsa"

; LOAD: plain loads 1
; OWN: plain loads 1
define float @plain(ptr addrspace(8) %buffer) {
  %all = call <4 x float> @llvm.amdgcn.raw.ptr.buffer.load(ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  %one = extractelement <4 x float> %all, i32 0
  ret float %one
}

; LOAD: forks_own loads 1
define float @forks_own(<4 x i32> %buffer) {
  %all = call <4 x float> @llvm.amdgcn.raw.atomic.buffer.load(<4 x i32> %buffer, i32 0, i32 0, i32 0)
  %one = extractelement <4 x float> %all, i32 0
  ret float %one
}

; ZERO: zeros stores 2
define void @zeros(ptr addrspace(8) %buffer) {
  call void @llvm.amdgcn.raw.ptr.buffer.store.format(<4 x float> <float 1.0, float -0.0, float poison, float 0.0>, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret void
}

; FIRST: repeats stores 3
define void @repeats(ptr addrspace(8) %buffer) {
  call void @llvm.amdgcn.raw.ptr.buffer.store.format(<4 x float> <float 1.0, float 1.0, float 2.0, float 1.0>, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret void
}

; FIRST: shuffled stores 2
; OWN: shuffled stores 2
define void @shuffled(ptr addrspace(8) %buffer, <4 x float> %v) {
  %data = shufflevector <4 x float> %v, <4 x float> poison, <4 x i32> <i32 2, i32 1, i32 2, i32 2>
  call void @llvm.amdgcn.raw.ptr.tbuffer.store(<4 x float> %data, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0, i32 0)
  ret void
}

define void @unformatted(ptr addrspace(8) %buffer) {
  call void @llvm.amdgcn.raw.ptr.buffer.store(<4 x float> zeroinitializer, ptr addrspace(8) %buffer, i32 0, i32 0, i32 0)
  ret void
}
