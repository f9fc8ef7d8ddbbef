//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads the operators and helpers that terms can name.
///
//===----------------------------------------------------------------------===//

#include "Term/TermParser.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

Signature isem::getSignature(const Helper &H) {
  Signature Sig;
  auto MakeScalar = [](const TypeFacts &Facts) {
    TypeSpec Spec;
    Spec.Facts.narrowElement(Facts);
    Spec.Facts.NumElements = 0;
    return Spec;
  };
  Sig.Results.push_back(
      MakeScalar(H.Result.value_or(TypeFacts{TypeFacts::Int, "i1", 0, false})));
  for (const Helper::Parameter &P : H.Parameters)
    Sig.Params.push_back(
        MakeScalar({P.IsFP ? TypeFacts::FP : TypeFacts::Int, "", 0, false}));
  return Sig;
}

static void readFormula(Helper &H, const DagInit &Parameters, TermScope &Scope,
                        RecordReader &Reader) {
  constexpr TermParser::Role As = TermParser::Role::Formula;
  TermParser Parser(Scope, Reader, "the formula");
  Definition &D = H.Formula.emplace();
  D.WorksByElement = true;
  D.Parameters = Parser.parseParameters(Parameters);
  if (H.Result)
    for (const DagInit *Test : Reader.getDags("Domain"))
      D.Domain.push_back(Parser.parse(Test, "", As));
  D.Value = Parser.parse(Reader.getDag("Term"), "", As);
  Parser.finish(D, getSignature(H));
}

/// The keywords, and the types of a helper's parameters.
static constexpr StringLiteral WordsOfCxx =
    "APFloat APInt alignas alignof and and_eq asm auto bitand bitor bool break "
    "case catch char char16_t char32_t class compl const const_cast constexpr "
    "continue decltype default defined delete do double dynamic_cast else enum "
    "explicit export extern false float for friend goto if inline int long "
    "mutable namespace new noexcept not not_eq nullptr operator or or_eq "
    "private protected public register reinterpret_cast return short signed "
    "sizeof static static_assert static_cast struct switch template this "
    "thread_local throw true try typedef typeid typename typeof union unsigned "
    "using virtual void volatile wchar_t while xor xor_eq";

static Helper readHelper(TermScope &Scope, RecordReader &Reader) {
  Helper H;
  bool IsFormula = Reader.is("Formula") || Reader.is("Criterion");
  const Record &Def = Reader.getDef();
  bool HasName = !IsFormula || !Def.isAnonymous();
  H.Name = HasName ? Reader.getIdentifier()
                   : "Formula" + utostr(Scope.Terms.Helpers.size());
  while (!HasName && Def.getRecords().getDef(H.Name))
    H.Name += '_';
  H.Spelling = H.Name;
  H.Body = Reader.getText("Body");
  H.Where = Reader.getOrigin();
  if (Reader.is("Computation"))
    if (const Record *Type = Reader.getRecord("Result"))
      H.Result = Scope.Signatures.readType(*Type, Reader).Facts;

  const DagInit *Dag = Reader.getDag("Parameters");
  if (!Dag)
    return H;
  bool WellFormed = getOperatorName(*Dag) == "elements" && Dag->getNumArgs();
  StringSet<> Names = {"Ty"};
  for (unsigned I = 0; I != Dag->getNumArgs(); ++I) {
    const Record *Type = asRecord(Dag->getArg(I));
    StringRef TypeName = Type ? Type->getName() : "";
    StringRef Name = Dag->getArgNameStr(I);
    WellFormed &= (TypeName == "APInt" || TypeName == "APFloat") &&
                  isSymbol(Name) && Names.insert(Name).second;
    if (!IsFormula && is_contained(split(WordsOfCxx, ' '), Name))
      Reader.error("the C++ of a helper cannot have a parameter named " + Name);
    H.Parameters.push_back({Name.str(), TypeName == "APFloat"});
  }
  if (!WellFormed)
    Reader.error("a helper's parameters are written (elements APInt:$A, "
                 "APFloat:$B), each with a name of its own");
  if (IsFormula && Reader.ok())
    readFormula(H, *Dag, Scope, Reader);
  return H;
}

/// One that the generator knows is that operator. Any other can only be built.
static const TermOperator *readInstruction(TermScope &Scope,
                                           RecordReader &Reader) {
  TermOperator Op;
  Op.Builder = Reader.getSymbol("Builder");
  Op.Name = Op.Opcode = Reader.getText("Opcode");
  if (!all_of(split(Op.Opcode, ' '), isSymbol))
    Reader.error("an opcode is made of words");
  if (const TermOperator *Known =
          findOperator(join(split(Op.Opcode, ' '), "_"));
      Known && Known->Builder == Op.Builder && !Known->IsCast)
    return Known;
  Op.Sig = Scope.Signatures.read(Reader);
  return Reader.ok() ? &Scope.Terms.Instructions.emplace_back(std::move(Op))
                     : nullptr;
}

void isem::readVocabulary(RecordSet &Records, TermScope &Scope) {
  for (StringRef Connective : {"all", "any", "not"})
    Scope.Operators[Records.Keeper.getDef(Connective)] =
        findOperator(Connective);
  for (RecordReader &Reader : Records.read("BuiltinOperator"))
    if (const TermOperator *Op = findOperator(Reader.getSpelling()))
      Scope.Operators[&Reader.getDef()] = Op;
    else
      Reader.error("the generator has no operator named '" +
                   Reader.getSpelling() + "'");
  for (RecordReader &Reader : Records.read("FirstElements"))
    Scope.Operators[&Reader.getDef()] = &Scope.Terms.Instructions.emplace_back(
        makeFirstElements(Reader.getInt("Count", 1, MaxElements)));
  for (RecordReader &Reader : Records.read("PlainInstruction"))
    Scope.Operators[&Reader.getDef()] = readInstruction(Scope, Reader);
  // In the order written, so that no helper can reach itself.
  for (RecordReader &Reader : Records.read("Helper"))
    if (Helper H = readHelper(Scope, Reader); Reader.ok())
      Scope.Helpers[&Reader.getDef()] =
          &Scope.Terms.Helpers.emplace_back(std::move(H));
}
