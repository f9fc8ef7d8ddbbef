; Before gfx9, the code generator expands this atomic into code that loads from the
; hidden arguments, so the function must not promise to do without them.
target triple = "amdgcn-amd-amdhsa"

define void @count(ptr %counter) "target-cpu"="gfx803" {
  atomicrmw add ptr %counter, i64 1 monotonic
  ret void
}
