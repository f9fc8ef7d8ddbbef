//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Prints the results of an audit as text and as JSON.
///
//===----------------------------------------------------------------------===//

#include "Report.h"
#include "Export/JSONMapper.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::audit;

using Status = Outcome::Status;

namespace {

struct Counts {
  unsigned Checked = 0, NotSupported = 0, NotCalled = 0;
  /// Of the checked ones, those that were selected in these settings too.
  unsigned Varied = 0, Quads = 0, Branches = 0;
  size_t Compiles = 0;
};

} // namespace

static std::map<StringRef, Counts> countByPrefix(const Records &R,
                                                 ArrayRef<Outcome> Outcomes) {
  std::map<StringRef, Counts> Groups;
  for (auto [I, Result] : zip_equal(R.Subjects, Outcomes)) {
    Counts &C =
        Groups[I.TargetPrefix.empty() ? "generic" : StringRef(I.TargetPrefix)];
    C.Checked += Result.State == Status::Checked;
    C.NotSupported += Result.State == Status::NotSupported;
    C.NotCalled += Result.State == Status::NotCalled;
    C.Varied += Result.wasSelectedIn(Setting::Varied);
    C.Quads += Result.wasSelectedIn(Setting::Quads);
    C.Branches += Result.wasSelectedIn(Setting::Branches);
    C.Compiles += Result.Calls.size();
  }
  return Groups;
}

/// The best that any processor did with each intrinsic, and the last such
/// reason.
static std::vector<Outcome> combine(ArrayRef<ProcessorResult> Results) {
  std::vector<Outcome> Best(Results.front().Outcomes.size());
  for (const ProcessorResult &Result : Results)
    for (auto [Into, From] : zip_equal(Best, Result.Outcomes)) {
      copy(From.Calls, std::back_inserter(Into.Calls));
      if (From.State <= Into.State) {
        Into.State = From.State;
        Into.Reason = From.Reason;
      }
    }
  return Best;
}

static void printNames(ArrayRef<std::string> Names, raw_ostream &OS) {
  size_t Column = 80;
  for (StringRef Name : Names) {
    if (Column + Name.size() >= 80) {
      OS << "\n ";
      Column = 1;
    }
    OS << ' ' << Name;
    Column += Name.size() + 1;
  }
  OS << '\n';
}

static void printUnchecked(const Records &R, ArrayRef<ProcessorResult> Results,
                           ArrayRef<Outcome> Overall, raw_ostream &OS) {
  // With one processor, most refusals only say that it lacks the instruction.
  for (Status State : {Status::NotCalled, Status::NotSupported}) {
    if (State == Status::NotSupported && Results.size() == 1)
      break;
    StringRef Title = State == Status::NotCalled
                          ? "\nCould not be called:\n"
                          : "\nRefused on every processor:\n";
    for (auto [I, Result] : zip_equal(R.Subjects, Overall))
      if (Result.State == State && !I.Code)
        OS << std::exchange(Title, "") << "  " << I.Name << ": "
           << Result.Reason << '\n';
  }

  for (const ProcessorResult &Result : Results) {
    std::vector<std::string> Names;
    for (auto [I, Here, Anywhere] :
         zip_equal(R.Subjects, Result.Outcomes, Overall))
      if (!I.Code && Here.State == Status::NotCalled &&
          Anywhere.State != Status::NotCalled)
        Names.push_back(I.Name);
    if (!Names.empty()) {
      OS << "\nCould not be called on " << Result.CPU
         << ", where the backend crashed:";
      printNames(Names, OS);
    }
  }
}

/// Writes each large group among \p Names, which are sorted, as one word.
static std::vector<std::string> foldGroups(ArrayRef<StringRef> Names) {
  constexpr size_t SmallestGroup = 6;
  std::vector<std::string> Words;
  while (!Names.empty()) {
    // The longest stem that still covers enough of the names.
    StringRef Stem = Names.front();
    size_t Members = 0;
    while (Members < SmallestGroup && Stem.count('.') > 2) {
      Stem = Stem.rsplit('.').first;
      Members = Names
                    .take_while([&](StringRef Name) {
                      return Name.consume_front(Stem) && Name.starts_with(".");
                    })
                    .size();
    }
    if (Members < SmallestGroup)
      Members = 1;
    Words.push_back(Members == 1 ? Names.front().str()
                                 : formatv("{}.* ({})", Stem, Members).str());
    Names = Names.drop_front(Members);
  }
  return Words;
}

static void printNotes(ArrayRef<Remark> Notes, raw_ostream &OS) {
  std::map<StringRef, std::vector<StringRef>> Common;
  for (const Remark &Note : Notes)
    if (Note.IsCommon)
      Common[Note.What].push_back(Note.Intrinsic);

  constexpr size_t MostToSpellOut = 3;
  for (const Remark &Note : Notes)
    if (!Note.IsCommon || Common[Note.What].size() <= MostToSpellOut)
      OS << Note.Where.str() << ": note: " << Note.getMessage() << '\n';
  for (auto &[What, Names] : Common)
    if (Names.size() > MostToSpellOut) {
      sort(Names);
      OS << "note: each of these " << Names.size() << ' ' << What << ':';
      printNames(foldGroups(Names), OS);
    }
}

void isem::audit::printText(const Records &R, ArrayRef<ProcessorResult> Results,
                            const Verdict &V, raw_ostream &OS) {
  // Past this many, the report has only counts and findings.
  constexpr size_t MaxDetailedSubjects = 16;
  if (R.Subjects.size() <= MaxDetailedSubjects)
    for (const ProcessorResult &Result : Results)
      for (auto [I, Each] : zip_equal(R.Subjects, Result.Outcomes))
        printDetails(I, Result.CPU, Each, OS);

  std::vector<Outcome> Overall = combine(Results);
  printUnchecked(R, Results, Overall, OS);

  OS << '\n';
  std::vector<Remark> Notes = V.getNotes();
  printNotes(Notes, OS);
  for (const Remark &Error : V.getErrors())
    OS << Error.Where.str() << ": error: " << Error.getMessage() << '\n'
       << Error.Reproducer << '\n';

  const char *Row = "{0,-10} {1,-10} {2,8} {3,14} {4,20}\n";
  OS << '\n'
     << formatv(Row, "processor", "intrinsics", "checked", "not supported",
                "could not be called");
  auto PrintRows = [&](StringRef CPU, ArrayRef<Outcome> Outcomes) {
    for (auto [Group, C] : countByPrefix(R, Outcomes))
      OS << formatv(Row, CPU, Group, C.Checked, C.NotSupported, C.NotCalled);
  };
  for (const ProcessorResult &Result : Results)
    PrintRows(Result.CPU, Result.Outcomes);
  if (Results.size() > 1)
    PrintRows("any", Overall);

  size_t Compiles = 0;
  for (const Outcome &Result : Overall)
    Compiles += Result.Calls.size();
  OS << formatv("\nCalls compared: {}. Errors: {}. Notes: {}.\n", Compiles,
                V.getErrors().size(), Notes.size());
}

static json::Array toJSON(ArrayRef<Remark> Remarks) {
  json::Array List;
  for (const Remark &F : Remarks)
    List.push_back(json::Object{{"intrinsic", F.Intrinsic},
                                {"message", F.getMessage()},
                                {"file", F.Where.getPath()},
                                {"line", F.Where.getLine()},
                                {"reproducer", F.Reproducer}});
  return List;
}

static json::Object toJSON(const Records &R, ArrayRef<Outcome> Outcomes) {
  json::Object Totals, NotSupported, NotCalled;
  for (auto [Group, C] : countByPrefix(R, Outcomes))
    Totals[Group] = json::Object{{"checked", C.Checked},
                                 {"checked_with_varied_operands", C.Varied},
                                 {"checked_for_quads", C.Quads},
                                 {"checked_for_motion", C.Branches},
                                 {"not_supported", C.NotSupported},
                                 {"not_called", C.NotCalled},
                                 {"calls_compared", C.Compiles}};
  for (auto [I, Result] : zip_equal(R.Subjects, Outcomes))
    if (Result.State != Status::Checked)
      (Result.State == Status::NotCalled ? NotCalled : NotSupported)[I.Name] =
          toText(Result.Reason);
  return json::Object{{"counts", std::move(Totals)},
                      {"not_supported", std::move(NotSupported)},
                      {"not_called", std::move(NotCalled)}};
}

void isem::audit::printJSON(const Records &R, ArrayRef<ProcessorResult> Results,
                            const Verdict &V, raw_ostream &OS) {
  json::Object Processors;
  for (const ProcessorResult &Result : Results)
    Processors[Result.CPU] = ::toJSON(R, Result.Outcomes);
  json::OStream(OS, /*IndentSize=*/2)
      .value(json::Object{{"format_version", 1},
                          {"processors", std::move(Processors)},
                          {"any_processor", ::toJSON(R, combine(Results))},
                          {"errors", ::toJSON(V.getErrors())},
                          {"notes", ::toJSON(V.getNotes())}});
  OS << '\n';
}
