//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Where an error in the types of a term is shown, and what it advises.
///
//===----------------------------------------------------------------------===//

#include "Support/RecordReader.h"
#include "Term/TermParser.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

void isem::reportAt(const Term &At, ArrayRef<const Term *> Written,
                    const Twine &Message, RecordReader &Reader) {
  std::string Word = At.getWord();
  unsigned Earlier = 0;
  for (const Term *Top : Written)
    for (const Term *T : Top->preorder()) {
      if (T == &At)
        return Reader.errorAt(Word, Earlier, Message);
      Earlier += T->getWord() == Word || "$" + T->Name == Word;
    }
  Reader.error(Message);
}

std::string isem::suggestCast(const Term &T, const TypeFacts &Have,
                              const TypeFacts &Want) {
  if (!TypeFacts(Have).narrowShape(Want))
    return "; no operator changes the number of elements, so use a value that "
           "has the right number";
  if (const ConstantSpec *C = T.getConstant())
    return C->K == ConstantSpec::Kind::Int && Want.Classes == TypeFacts::FP
               ? "; write FPValue<\"" + itostr(C->Int) + ".0\">"
           : C->K == ConstantSpec::Kind::FP && Want.Classes == TypeFacts::Int
               ? "; write a whole number"
               : "";
  std::string Operand =
      T.isVariable() && isSymbol(T.Name) ? "$" + T.Name : "...";
  auto Write = [&](const char *Form) {
    return "; write " + formatv(Form, Operand).str();
  };
  std::optional<ScalarType> From = ScalarType::of(Have),
                            To = ScalarType::of(Want);
  bool Narrows = From && To && To->Width < From->Width;
  bool Widens = From && To && To->Width > From->Width;
  if (From && Have.Element == Want.Element)
    return "; it needs no cast";
  if (Have.Classes == TypeFacts::Int && Want.Classes == TypeFacts::Int)
    return Write(Narrows ? "(trunc {0})" : "(zext {0}) or (sext {0})");
  if (Have.Classes == TypeFacts::FP && Want.Classes == TypeFacts::FP)
    return Write(Narrows  ? "(fptrunc {0})"
                 : Widens ? "(fpext {0})"
                          : "(fptrunc (f32 (fpext {0})))");
  if (Have.Classes == TypeFacts::Int && Want.Classes == TypeFacts::FP)
    return Write(Narrows || Widens ? "(sitofp {0})"
                                   : "(sitofp {0}) or (from_bits {0})");
  if (Have.Classes != TypeFacts::FP || Want.Classes != TypeFacts::Int)
    return "; no operator converts that, so use another value";
  if (From && (Narrows || Widens))
    return formatv("; write ({} (i{} (to_bits {})))",
                   Narrows ? "trunc" : "zext", From->Width, Operand);
  return Write("(to_bits {0})");
}
