//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What matters only where the generated code is part of a backend.
//
//===----------------------------------------------------------------------===//

// The rules for these intrinsics are all the folds that they should have, so
// the backend's hand-written ones do not run.
class ReplacesBackendFolds<list<Intrinsic> intrinsics> : Statement {
  list<Intrinsic> Intrinsics = intrinsics;
}
