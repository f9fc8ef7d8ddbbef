//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The immediates of images on which the code generator would abort. The size of
// a load to LDS is with its accesses.
//
//===----------------------------------------------------------------------===//

// The mask of a gather names the one channel that fills all four elements.
def : Semantics<
  !filter(I, AMDGPUImageDimIntrinsics,
          !and(!not(!empty(I.RetTypes)),
               !not(!match(!cast<string>(I), "gather4|msaa_load_2d")))),
  [OperandPicksElements<0, "dmask">],
  "The instruction returns one element for each channel.">;

foreach Count = 4...20 in
  def : Semantics<
    !filter(I, ImageIntrinsics, !eq(!size(I.ParamTypes), Count)),
    [OperandHasOnlyBits<!sub(Count, 2), "texfailctrl", 3>],
    "Its bits are TFE and LWE.">;
