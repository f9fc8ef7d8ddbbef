//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What every kind of record shares. The generator takes an intrinsic defined
// after this file to be one that LLVM lacks.
//
//===----------------------------------------------------------------------===//

// A record that a fork can withdraw with `Without`.
class Statement;

// Generates as if the listed records had not been written.
class Without<list<Statement> records> {
  list<Statement> Records = records;
}
