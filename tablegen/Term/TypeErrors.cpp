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
      T.isVariable() && !T.Name.empty() ? " $" + T.Name + ")" : " ...)";
  auto Either = [&](StringRef A, StringRef B = "") {
    return ("; write (" + A + Operand +
            (B.empty() ? "" : " or (" + B.str() + Operand))
        .str();
  };
  std::optional<ScalarType> From = ScalarType::of(Have),
                            To = ScalarType::of(Want);
  bool Narrows = From && To && To->Width < From->Width;
  if (Have.Classes == TypeFacts::Int && Want.Classes == TypeFacts::Int)
    return Narrows ? Either("trunc") : Either("zext", "sext");
  if (Have.Classes == TypeFacts::FP && Want.Classes == TypeFacts::FP)
    return Either(Narrows ? "fptrunc" : "fpext");
  if (Have.Classes == TypeFacts::Int && Want.Classes == TypeFacts::FP)
    return Either("sitofp", "from_bits");
  return Have.Classes == TypeFacts::FP && Want.Classes == TypeFacts::Int
             ? Either("to_bits")
             : "";
}
