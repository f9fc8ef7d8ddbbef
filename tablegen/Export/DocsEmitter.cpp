//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// -gen-docs: the reference tables of inputs, corrections and folds, in
/// Markdown.
///
//===----------------------------------------------------------------------===//

#include "Export/Export.h"
#include "Folds/Provable.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;
using namespace llvm::isem;

using Kind = Fact::Kind;
using Row = std::vector<std::string>;

/// \p Text as it must be written to stay plain text in one table cell.
static std::string escape(StringRef Text) {
  std::string Escaped;
  for (char C : Text) {
    if (StringRef("\\`*_[]<>|&~$#").contains(C))
      Escaped += '\\';
    Escaped += static_cast<unsigned char>(C) < ' ' ? ' ' : C;
  }
  return Escaped;
}

static std::string asCode(StringRef Text) {
  if (Text.find_first_of("`|\n\r") != StringRef::npos)
    return escape(Text);
  return "`" + Text.str() + "`";
}

static void emitTable(StringRef Title, const Row &Heads, ArrayRef<Row> Rows,
                      raw_ostream &OS) {
  if (Rows.empty())
    return;
  OS << "\n## " << Title << "\n\n| " << join(Heads, " | ") << " |\n|";
  for (size_t I = 0; I != Heads.size(); ++I)
    OS << "---|";
  OS << '\n';
  for (const Row &Cells : Rows)
    OS << "| " << join(Cells, " | ") << " |\n";
}

static std::string listInputs(const Model &M, InputMask Mask) {
  Row Names;
  for (const ImplicitInput *Input : M.Needs.getInputs(Mask))
    Names.push_back(asCode(Input->Name));
  return join(Names, ", ");
}

static void emitInputs(const Model &M, raw_ostream &OS) {
  std::vector<Row> Rows;
  for (auto [Index, Input] : enumerate(M.Needs.Inputs)) {
    Row Offsets;
    for (const HiddenArgument &Arg : M.Needs.HiddenArguments)
      if (Arg.Input == Index)
        Offsets.push_back(formatv("{} (v{:$[, v]})", Arg.Offset,
                                  iterator_range(Arg.Versions)));
    Rows.push_back({asCode(Input.Name), asCode(Input.Attribute),
                    escape(Input.Description), Input.AlwaysInEntry ? "yes" : "",
                    join(Offsets, "; ")});
  }
  emitTable("Implicit inputs",
            {"Input", "Promise", "What it is", "Entry functions always have it",
             "Hidden argument offset"},
            Rows, OS);
}

static void emitNeeds(const Model &M, raw_ostream &OS) {
  const std::string Everything = "all of them, and any registers";
  std::vector<Row> Rows;
  auto Add = [&](const std::string &Subject, ArrayRef<Fact> Facts) {
    for (const Fact &F : Facts)
      if (F.Inputs || F.K == Kind::UsesAnyRegisters)
        Rows.push_back({Subject, F.K == Kind::Reads ? "reads" : "needs",
                        F.K == Kind::CallsOut ? Everything
                        : F.Inputs            ? listInputs(M, F.Inputs)
                                              : "any registers",
                        escape(F.When.inWords())});
  };
  for (const IntrinsicInfo &I : M.Intrinsics)
    Add(asCode(I.Name), I.Facts);
  for (const auto &[AddressSpace, Facts] : M.Needs.CastFacts)
    Add("A cast from address space " + utostr(AddressSpace), Facts);
  for (const auto &[AddressSpace, Facts] : M.Needs.GlobalFacts)
    Add("A global in address space " + utostr(AddressSpace), Facts);
  if (const std::optional<LoweredGlobals> &Lowering = M.Needs.Lowering) {
    std::string Space = "address space " + utostr(Lowering->AddressSpace);
    Rows.push_back({"A global in " + Space, "needs",
                    listInputs(M, Lowering->Inputs), "below an indirect call"});
    if (!Lowering->Sanitizer.empty())
      Rows.push_back({"A global or parameter in " + Space, "needs", Everything,
                      "an entry function has " + asCode(Lowering->Sanitizer)});
  }
  for (const InstructionRule &Rule : M.Needs.InstructionRules) {
    std::string Subject = join(Rule.Opcodes, " or ");
    for (auto [Index, Test] : enumerate(Rule.Tests))
      Subject += (Index ? ", " : " with ") + asCode(Test.Spelling);
    Add(Subject, Rule.Facts);
  }
  Add("Any function", M.Needs.FunctionFacts);
  emitTable("What needs each input", {"Subject", "Use", "Inputs", "When"}, Rows,
            OS);
}

/// One row for each list of cells that \p Describe gives for a fact, after all
/// the intrinsics that it gives them for. An empty list makes no row.
static std::vector<Row>
getFactRows(const Model &M,
            function_ref<Row(const IntrinsicInfo &, const Fact &)> Describe) {
  MapVector<std::string, Row, StringMap<unsigned>> Rows;
  for (const IntrinsicInfo &I : M.Intrinsics)
    for (const Fact &F : concat<const Fact>(I.Facts, I.TableFacts)) {
      Row Description = Describe(I, F);
      if (Description.empty())
        continue;
      Row &Cells = Rows[join(Description, "\n")];
      if (Cells.empty()) {
        Cells = {asCode(I.Name)};
        append_range(Cells, Description);
      } else {
        Cells.front() += ", " + asCode(I.Name);
      }
    }
  auto Values = make_second_range(Rows);
  return {Values.begin(), Values.end()};
}

static void emitFacts(const Model &M, bool Corrections, raw_ostream &OS) {
  auto Describe = [&](const IntrinsicInfo &I, const Fact &F) -> Row {
    if (F.Inputs || F.Table || F.isReadLater() ||
        I.isCorrection(F) != Corrections)
      return {};
    return {asCode(F.Spelling), escape(F.Reason)};
  };
  emitTable(Corrections ? "Corrections to LLVM's properties" : "Other facts",
            {"Intrinsics", "Fact", "Why"}, getFactRows(M, Describe), OS);
}

static void emitFacts(const Model &M, Kind K, StringRef Title,
                      raw_ostream &OS) {
  auto Describe = [&](const IntrinsicInfo &, const Fact &F) {
    return F.K == K ? Row{asCode(F.Spelling), escape(F.Reason)} : Row();
  };
  emitTable(Title, {"Intrinsics", "Fact", "Why"}, getFactRows(M, Describe), OS);
}

static void emitFactTable(const Model &M, const FactTable &T, raw_ostream &OS) {
  auto Describe = [&](const IntrinsicInfo &, const Fact &F) -> Row {
    if (F.Table != &T)
      return {};
    return {asCode(T.Answers[F.Answer]) +
                (T.PerOperand ? " for operand " + itostr(F.Index - 1) : ""),
            escape(F.When.inWords()), escape(F.Reason)};
  };
  std::string Heading = formatv(
      "Table {}\n\nWhere no row holds, the answer is {}. {}", asCode(T.Name),
      asCode(T.Answers[T.Default]), escape(T.Description));
  emitTable(Heading, {"Intrinsics", "Answer", "When", "Why"},
            getFactRows(M, Describe), OS);
}

static void emitFoldTable(const Model &M, raw_ostream &OS) {
  std::vector<Row> Rows;
  for (const Fold &Rule : M.Folds.Rules) {
    Row Conditions;
    if (!Rule.When.isAlways())
      Conditions.push_back(escape(Rule.When.inWords()));
    for (const Term &Guard : Rule.Guards)
      Conditions.push_back(asCode(Guard.getHelper()->Spelling));
    std::string Obstacle = findObstacleToProof(Rule, M.Computes);
    std::string Proof = !Rule.WaivedBecause.empty()
                            ? "Waived. " + Rule.WaivedBecause
                        : !Obstacle.empty() ? "None: " + Obstacle
                                            : "By isem-prove";
    Rows.push_back({asCode(Rule.Name), asCode(Rule.PatternSpelling),
                    asCode(Rule.ResultSpelling), join(Conditions, "; "),
                    escape(Rule.Reason), escape(Proof)});
  }
  emitTable("Folds", {"Rule", "Pattern", "Result", "When", "Why", "Proof"},
            Rows, OS);
}

static void emitMeanings(const Model &M, raw_ostream &OS) {
  std::vector<Row> Rows;
  auto Add = [&](const IntrinsicInfo &I) {
    for (const Meaning &Each : M.Computes.of(I))
      Rows.push_back({asCode(I.Name), utostr(Each.Overloads.size()),
                      asCode(Each.Where.getFile()), escape(Each.Source)});
  };
  for_each(M.Intrinsics, Add);
  for (const Family &F : M.Folds.Families)
    Add(F.Call);
  emitTable("Meanings", {"Intrinsic", "Overloads", "File", "Source"}, Rows, OS);
}

void isem::emitDocs(const Model &M, raw_ostream &OS) {
  OS << "# " << escape(M.TargetName) << " reference\n\n"
     << "Generated by `isem-tblgen -gen-docs` from " << asCode(M.RootFile)
     << ". Edit the records, not this file.\n";
  emitInputs(M, OS);
  emitNeeds(M, OS);
  emitFacts(M, /*Corrections=*/true, OS);
  emitFacts(M, /*Corrections=*/false, OS);
  emitFacts(M, Kind::Result, "Results", OS);
  emitFacts(M, Kind::Access, "Memory accesses", OS);
  emitFacts(M, Kind::ValidOperand, "Valid operands", OS);
  for (const FactTable &T : M.Tables)
    emitFactTable(M, T, OS);
  emitFoldTable(M, OS);
  emitMeanings(M, OS);
}
