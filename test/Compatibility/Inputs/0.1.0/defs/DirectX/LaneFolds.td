//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Folds of the DirectX intrinsics that involve other lanes.
//
//===----------------------------------------------------------------------===//

def DiscardOfFalse
    : Fold<(int_dx_discard False), (Erase), allow = [RemovingSideEffects],
           reason = "Discard acts only where its condition is true.">;

// Helper lanes may or may not take part in a wave operation, so the set of
// lanes that do can even be empty. That rules out wave.any(true), and any
// reduction of a constant.
let Allow = [RemovingConvergent],
    Reason = "It holds for every set of lanes, the empty one included." in {
  def WaveAnyOfFalse : Fold<(int_dx_wave_any False), (Use False)>;
  def WaveAllOfTrue : Fold<(int_dx_wave_all True), (Use True)>;
  def WaveCountBitsOfFalse
      : Fold<(int_dx_wave_active_countbits False), (Use Zero)>;
}
