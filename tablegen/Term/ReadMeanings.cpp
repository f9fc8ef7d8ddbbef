//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads what each intrinsic computes.
///
//===----------------------------------------------------------------------===//

#include "Term/TermParser.h"
#include "Term/TypeBinding.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

constexpr unsigned MaxOverloads = 256;

ArrayRef<Meaning> Meanings::of(const IntrinsicInfo &Callee) const {
  const auto *Found = ByIntrinsic.find(&Callee);
  return Found == ByIntrinsic.end() ? ArrayRef<Meaning>()
                                    : ArrayRef(Found->second);
}

const Meaning *Meanings::find(const IntrinsicInfo &Callee,
                              const Overload &Types) const {
  for (const Meaning &Candidate : of(Callee))
    if (is_contained(map_range(Candidate.Overloads, isem::spell), spell(Types)))
      return &Candidate;
  return nullptr;
}

std::string isem::spell(const Overload &Types) {
  auto Spell = [](const TypeFacts &Type) {
    return Type.Element.empty() ? "void" : Type.spell();
  };
  return Spell(Types.front()) + " (" +
         join(map_range(drop_begin(Types), Spell), ", ") + ")";
}

/// Every way to give each overloaded type one of \p Candidates.
static std::vector<Overload> getOverloads(const Signature &Sig,
                                          ArrayRef<TypeFacts> Candidates) {
  std::vector<Signature> Choices = {Sig};
  for (auto [Index, Allowed] : enumerate(Sig.Overloads)) {
    std::vector<Signature> Extended;
    for (const Signature &Choice : Choices)
      for (const TypeFacts &Type : Candidates)
        if (Allowed.includes(Type) && Extended.size() <= MaxOverloads)
          Extended.emplace_back(Choice).Overloads[Index] = Type;
    Choices = std::move(Extended);
  }
  std::vector<Overload> Overloads;
  for (const Signature &Choice : Choices) {
    Overload &Types = Overloads.emplace_back(Sig.Results.empty());
    for (const TypeSpec &Spec : concat<const TypeSpec>(Sig.Results, Sig.Params))
      Types.push_back(Choice.getFacts(Spec));
  }
  return Overloads;
}

static std::vector<TypeFacts> readTypes(TermScope &Scope,
                                        RecordReader &Reader) {
  std::vector<TypeFacts> Types;
  std::vector<unsigned> Sizes = Reader.getInts("Elements", 1, MaxElements);
  for (const Record *Def : Reader.getRecords("Types")) {
    TypeFacts Type = Scope.Signatures.readType(*Def, Reader).Facts;
    if (!ScalarType::of(Type) || Type.NumElements != 0U)
      Reader.error("the Types of a meaning are scalars, such as llvm_i32_ty");
    for (unsigned Size : Sizes)
      Types.emplace_back(Type).NumElements = Size == 1 ? 0 : Size;
  }
  return Types;
}

static bool isOfNumbers(const Signature &Sig) {
  return !Sig.IsVarArg && Sig.Results.size() <= 1 &&
         all_of(concat<const TypeSpec>(Sig.Results, Sig.Params),
                [](const TypeSpec &Spec) {
                  return !Spec.IsOpaque &&
                         (Spec.ElementFrom || ScalarType::of(Spec.Facts));
                });
}

static void checkOverloads(const Meaning &Read, const IntrinsicInfo &Callee,
                           RecordReader &Reader) {
  if (Read.Overloads.empty())
    Reader.error(Callee.Name + " is overloaded, and none of the meaning's "
                               "Types and Elements fits it");
  if (Read.Overloads.size() > MaxOverloads)
    Reader.error("the meaning has more overloads than the limit of " +
                 Twine(MaxOverloads));
  for (const Overload &Types : Read.Overloads)
    if (Reader.ok() && !TypeBinding().bind(Read, Types))
      Reader.error("the term does not fit the overload " + spell(Types));
}

/// Whether the result's type is the only overloaded one, and the term does no
/// more with its values than to choose among them, zero and undef.
static bool onlyMovesValues(const Meaning &Read, const Signature &Sig) {
  auto IsMoved = [&](const Term &T) {
    return T.Type.hasElementOf(Read.Value.Type);
  };
  return Sig.Overloads.size() == 1 && Sig.at(0) && Sig.at(0)->IsOverloaded &&
         all_of(Read.Value.preorder(), [&](const Term *T) {
           if (T->isVariable() ||
               (!IsMoved(*T) && none_of(T->Operands, IsMoved)))
             return true;
           if (!T->getConstant())
             return T->getOp() &&
                    is_contained({"select", "from_lane"}, T->getOp()->Name);
           std::optional<APInt> Bits =
               T->getConstant()->getBits({32, &APFloat::IEEEsingle()});
           return Bits ? Bits->isZero() : !T->getConstant()->isNumber();
         });
}

static void readMeaning(TermScope &Scope, RecordReader &Reader,
                        Meanings &Known) {
  const DagInit *Call = Reader.getDag("Call");
  const Record *Def = Call ? asRecord(Call->getOperator()) : nullptr;
  if (!Def ||
      !(Def->isSubClassOf("Intrinsic") ||
        Def->isSubClassOf("IntrinsicFamily")) ||
      !all_of(Call->getArgs(), IsaPred<UnsetInit>))
    return Reader.error("a meaning starts with a call, as in (int_foo $x, ?)");
  const IntrinsicInfo *Callee = Scope.findCallee(*Def, Reader);
  if (!Callee)
    return;
  if (!isOfNumbers(Callee->Sig))
    return Reader.error("a meaning is for at most one result, and for numbers "
                        "and pointers, which " +
                        Callee->Name + " is not");
  checkArity(Callee->Name, Callee->Sig.Params.size(), Call->getNumArgs(),
             Reader);

  Meaning Read;
  Read.Where = Reader.getOrigin();
  Read.PropagatesPoison = Reader.getBit("PropagatesPoison");
  Read.MovesAnyType = Reader.getBit("MovesAnyType");
  Read.Source = Reader.getText("Source");
  if (StringRef(Read.Source).trim().empty())
    Reader.error("a meaning must cite its source");
  Read.Overloads = getOverloads(Callee->Sig, readTypes(Scope, Reader));

  TermParser Parser(Scope, Reader, "the meaning");
  Read.Parameters = Parser.parseParameters(*Call);
  for (const DagInit *Test : Reader.getDags("FoldsIf"))
    Read.Domain.push_back(Parser.parse(Test, "", TermParser::Role::Meaning));
  Read.Value =
      Parser.parse(Reader.getDag("Term"), "", TermParser::Role::Meaning);
  Parser.finish(Read, Callee->Sig);
  if (Reader.ok())
    checkOverloads(Read, *Callee, Reader);
  if (Reader.ok() && Read.MovesAnyType && !onlyMovesValues(Read, Callee->Sig))
    Reader.error("with MovesAnyType, the result must have the only overloaded "
                 "type, and only select and from_lane may take values of it");
  // The tests are typed with the term, but do not limit what it says.
  Read.FoldsIf = std::exchange(Read.Domain, {});
  for (const Term &Test : Read.FoldsIf)
    if (any_of(Test.preorder(), [](const Term *T) {
          return !T->Name.empty() && !T->isVariable();
        }))
      Reader.error("a test in FoldsIf cannot name a value");
  if (!Reader.ok())
    return;
  Read.Spelling = spellDag(Call) + " = " + spellDag(Reader.getDag("Term"));
  if (!StringRef(Reader.getText("CheckedAgainst")).trim().empty())
    Read.Checked = &Reader.getDef();
  Known.ByIntrinsic[Callee].push_back(std::move(Read));
}

/// A Reads fact says that the result is an input: unknown, and different in
/// each lane, unless the function has promised not to look.
static Meaning getMeaningOfRead(const IntrinsicInfo &I, const Fact &Reads,
                                TermScope &Scope, RecordReader &Reader) {
  Meaning Read;
  Read.Where = Reads.Where;
  Read.Source = Reads.Spelling;
  Read.Overloads = getOverloads(I.Sig, {{TypeFacts::Int, "i32", 0, false},
                                        {TypeFacts::Int, "i64", 0, false},
                                        {TypeFacts::Pointer, "ptr", 0, false}});
  Read.Parameters.resize(I.Sig.Params.size());
  Read.Value.Kind = findOperator("select");
  Read.Value.Operands.resize(3);
  Read.Value.Operands[0].Kind = Reads.PromisedUnused;
  Read.Value.Operands[1].Kind =
      ConstantSpec{ConstantSpec::Kind::Poison, 0, 0, "Poison"};
  Term &Input = Read.Value.Operands[2];
  Input.Kind = Term::Unknown{I.Name, /*TakesWholeVectors=*/true};
  Input.Operands.emplace_back().Kind = findOperator("lane_id");
  TermParser(Scope, Reader, "").finish(Read, I.Sig);
  return Read;
}

/// Leaves one of \p All for each overload of \p Callee.
static void settleOverloads(const IntrinsicInfo &Callee,
                            std::vector<Meaning> &All, RecordSet &Records) {
  auto Before = to_vector(map_range(
      All, [](const Meaning &Each) { return Each.Overloads.size(); }));
  Records.Resolver.settleEach(
      All, &Meaning::Overloads,
      [&](const Meaning &Each, const Overload &Types) {
        bool IsDefault =
            Each.Spelling.empty() || Records.isInSchema(Each.Where);
        return Statement{Callee.Name + " as " + spell(Types), "meaning",
                         Each.Where, "",
                         IsDefault ? Strength::Default : Strength::Plain};
      });
  // A fold cannot leave out single overloads.
  for (auto [Each, Count] : zip_equal(All, Before))
    if (Each.Overloads.size() != Count)
      Each.Checked = nullptr;
  erase_if(All, [](const Meaning &Each) { return Each.Overloads.empty(); });
}

Meanings isem::readMeanings(RecordSet &Records, TermScope &Scope) {
  Meanings Known;
  RecordReader Target = Records.read("Target").front();
  for (const IntrinsicInfo &I : Scope.Target.Intrinsics)
    if (const Fact *Reads = I.find(Fact::Kind::Reads);
        Reads && I.Sig.Params.empty() && I.Sig.at(0) && isOfNumbers(I.Sig) &&
        !I.Sig.getFacts(I.Sig.Results[0]).MustBeVector &&
        !I.Sig.getFacts(I.Sig.Results[0]).NumElements.value_or(0))
      Known.ByIntrinsic[&I] = {getMeaningOfRead(I, *Reads, Scope, Target)};

  for (RecordReader &Reader : Records.read("Meaning"))
    readMeaning(Scope, Reader, Known);
  for (auto &[Callee, All] : Known.ByIntrinsic)
    if (All.size() > 1)
      settleOverloads(*Callee, All, Records);

  if (auto Reader = Records.readOnly("LanesInWave", Scope.Target.TargetName)) {
    TermParser Parser(Scope, *Reader, "the size");
    Definition &Size = Known.WaveSize.emplace();
    Size.Value =
        Parser.parse(Reader->getDag("Term"), "", TermParser::Role::Formula);
    Parser.finish(Size, findOperator("wave_size")->Sig);
  }
  return Known;
}
