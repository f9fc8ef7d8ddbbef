//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Writes the LLVM IR of generated tests.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_EXPORT_TESTIR_H
#define ISEM_TABLEGEN_EXPORT_TESTIR_H

#include "Model/Model.h"
#include "llvm/ADT/StringSet.h"

namespace llvm::isem {

/// A fixed type that fits \p Facts.
TypeFacts pickType(const TypeFacts &Facts);

/// \p Value as LLVM prints it in the floating-point type \p Element.
std::string printFloat(double Value, StringRef Element);

/// \p Scalar in every element of \p Type, as LLVM prints it.
std::string printSplat(StringRef Scalar, const TypeFacts &Type);

/// The attributes that make \p W true of a function, as LLVM prints them and in
/// its order, with \p Extra among them.
std::string printFunctionAttributes(const World &W,
                                    std::map<std::string, std::string> Extra);

/// Starts with a space unless it is empty.
std::string printCallAttributes(const World &W);

/// Ends with a space unless it is empty.
std::string printCallingConv(const Model &M, const World &W);

/// The address space that \p W gives an operand of the call, if any.
std::optional<unsigned> getAddressSpace(const World &W, unsigned Operand);
TypeFacts getPointerType(unsigned AddressSpace);

/// One module of the test file, with its RUN line.
class TestModule {
public:
  TestModule(const Model &M, unsigned CodeObjectVersion)
      : M(M), CodeObjectVersion(CodeObjectVersion) {}

  /// The name to call \p Callee by, with its `@`. The parser declares the
  /// intrinsics that it knows; this declares the others.
  std::string getCallee(const IntrinsicInfo &Callee, StringRef ResultType,
                        ArrayRef<std::string> ParamTypes);

  /// Adds a RUN line to \p Runs and the module to \p Parts. In \p Command, {0}
  /// is the module's file.
  void print(StringRef Name, const Twine &Command, raw_ostream &Runs,
             raw_ostream &Parts) const;

  std::string Text;

private:
  const Model &M;
  unsigned CodeObjectVersion;
  StringMap<std::string> Declared;
  std::string Declarations;
};

/// A call whose operands are zero, unless something else is chosen.
struct TestCall {
  /// The operands are such that the conditions of \p Facts see \p W.
  TestCall(const IntrinsicInfo &Callee, const World &W = {},
           ArrayRef<Fact> Facts = {});

  /// Whether all the types of \p I are modelled.
  static bool isPossible(const IntrinsicInfo &I);

  /// Both take an attribute index, where 0 is the result.
  std::string getType(int Index) const;
  /// Returns false if the signature does not allow \p Type.
  bool setType(int Index, const TypeFacts &Type);

  /// The instruction, on a line of its own.
  std::string print(TestModule &Module, const Twine &Name = "%v") const;

  const IntrinsicInfo &Callee;
  Signature Sig;
  std::vector<std::string> Operands;
  std::string Attributes;
};

void emitInputTests(const Model &M, raw_ostream &Runs, raw_ostream &Parts);
void emitFoldTests(const Model &M, raw_ostream &Runs, raw_ostream &Parts);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_EXPORT_TESTIR_H
