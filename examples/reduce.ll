; The sum is 5 for each active lane.
target triple = "amdgcn-amd-amdhsa"

define i32 @sum() {
  %sum = call i32 @llvm.amdgcn.wave.reduce.add(i32 5, i32 0)
  ret i32 %sum
}
