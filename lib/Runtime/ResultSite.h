//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// A call whose result is asked about, be it in IR or in a code generator.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_LIB_RUNTIME_RESULTSITE_H
#define ISEM_LIB_RUNTIME_RESULTSITE_H

#include "Bounds.h"
#include "llvm/ADT/FloatingPointMode.h"
#include "llvm/MC/MCSubtargetInfo.h"

namespace llvm::isem {

/// A reader of the facts about results says here what it knows of the operands,
/// and finds here what follows.
class ResultSite {
public:
  /// In place of the number of an operand.
  static constexpr int Result = -1;

  struct Shape {
    unsigned Width, Elements;
    /// As IR spells it. GlobalISel cannot tell an integer from a float.
    StringRef FloatName;
    bool MayBeInteger;
  };

  ResultSite(const Function &F, const MCSubtargetInfo *STI, bool IsInCodeGen)
      : F(F), STI(STI), IsInCodeGen(IsInCodeGen) {}
  virtual ~ResultSite() = default;

  /// Of an element.
  virtual Shape getShape(int Operand) const = 0;
  virtual bool isConstant(unsigned Operand) const = 0;
  virtual Bounds getBounds(unsigned Operand) const = 0;
  virtual bool isNever(unsigned Operand, FPClassTest Classes) const = 0;

  unsigned getWidth(int Operand) const { return getShape(Operand).Width; }
  bool hasType(int Operand, ArrayRef<StringRef> Elements,
               ArrayRef<unsigned> Sizes = 1) const {
    Shape Own = getShape(Operand);
    return is_contained(Sizes, Own.Elements) &&
           any_of(Elements, [&](StringRef Name) {
             unsigned Width = 0;
             return Name == Own.FloatName ||
                    (Own.MayBeInteger && Name.consume_front("i") &&
                     !Name.getAsInteger(10, Width) && Width == Own.Width);
           });
  }
  void narrow(const Bounds &More) { Known = Known ? Known->meet(More) : More; }
  void narrowToAtMost(uint32_t Most) { narrow(upTo({getWidth(Result), Most})); }

  const Function &F;
  /// Null if the subtarget is unknown.
  const MCSubtargetInfo *STI;
  const bool IsInCodeGen;

  std::optional<Bounds> Known;
  FPClassTest Never = fcNone;
  /// This, and fcSNan without fcQNan, are true only of the instruction. In IR,
  /// a call may yet give an operand's NaN unchanged.
  bool IsCanonical = false;

protected:
  static StringRef getFloatName(unsigned Width, bool IsBFloat) {
    if (Width == 16)
      return IsBFloat ? "bfloat" : "half";
    return Width == 32 ? "float" : Width == 64 ? "double" : "";
  }
};

} // namespace llvm::isem

#endif // ISEM_LIB_RUNTIME_RESULTSITE_H
