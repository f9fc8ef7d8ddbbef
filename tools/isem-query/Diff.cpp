//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Parses as little as it can: the old LLVM alone, and each root file with the
/// new one. Only where that fails is it the other way round.
///
//===----------------------------------------------------------------------===//

#include "Diff.h"
#include "ReadSnapshot.h"
#include "Readers.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;
using namespace llvm::isem::query;

static std::vector<std::string> getOptions(StringRef File, StringRef Include) {
  return {("-read=" + File).str(), ("-read-against=" + Include).str()};
}

/// The first line of the parser's messages that is an error, or all of them.
static std::string getFirstError(const Reply &Got) {
  for (StringRef Line : split(Got.Messages, '\n'))
    if (Line.contains("error: "))
      return Line.str();
  return Got.Messages;
}

static Error reportUnreadable(const Root &R, const Reply &Got) {
  return createStringError("cannot read '" + R.Path + "':\n" +
                           StringRef(Got.Messages).rtrim());
}

static Expected<Snapshot> getSnapshot(const Reply &Got) {
  if (Got.ExitCode)
    return createStringError(getFirstError(Got));
  Expected<Snapshot> S = json::parse<Snapshot>(Got.Output);
  if (S && S->Intrinsics.empty() && !S->Complaints.empty())
    return createStringError(S->Complaints.front().Where.str() + ": " +
                             S->Complaints.front().Text);
  return S;
}

static Error getDefinitions(const Reply &Got, StringRef Include, Snapshot &S) {
  Error E = getSnapshot(Got).moveInto(S);
  // An intrinsic that could not be read would seem to be new or gone.
  if (!E && !S.Complaints.empty())
    E = createStringError(S.Complaints.front().Where.str() + ": " +
                          S.Complaints.front().Text);
  if (E)
    return createStringError("cannot read the intrinsics in '" + Include +
                             "':\n" + toString(std::move(E)));
  return Error::success();
}

Expected<std::vector<Comparison>> query::diff(ArrayRef<const char *> Command,
                                              ArrayRef<Root> Roots,
                                              StringRef OldInclude,
                                              StringRef NewInclude) {
  ScratchFile Bare;
  if (Error E = Bare.create("td", BareRoot))
    return E;
  auto GetBareOptions = [&](StringRef Include) {
    std::vector<std::string> Options = getOptions(Bare.getPath(), Include);
    for (const Root &R : Roots)
      for (const std::string &Prefix : R.Prefixes)
        Options.push_back("-read-prefix=" + Prefix);
    return Options;
  };

  std::vector<std::vector<std::string>> First = {GetBareOptions(OldInclude)};
  for (const Root &R : Roots)
    First.push_back(getOptions(R.Path, NewInclude));
  Expected<std::vector<Reply>> Replies = runReaders(Command, First);
  if (!Replies)
    return Replies.takeError();
  for (auto [R, Got] : zip_equal(Roots, drop_begin(*Replies)))
    if (R.Prefixes.empty())
      return Got.ExitCode
                 ? reportUnreadable(R, Got)
                 : createStringError("cannot find the Target of '" + R.Path +
                                     "', with its prefixes written out");
  Snapshot Old;
  if (Error E = getDefinitions(Replies->front(), OldInclude, Old))
    return E;

  std::vector<Comparison> Comparisons;
  for (auto [R, Got] : zip_equal(Roots, drop_begin(*Replies))) {
    Snapshot New;
    Error Failure = getSnapshot(Got).moveInto(New);
    if (!Failure) {
      Comparisons.push_back(compare({R, Old, New, true, nullptr}));
      continue;
    }
    std::string ParseFailure = toString(std::move(Failure));
    std::vector<std::vector<std::string>> Second = {
        GetBareOptions(NewInclude), getOptions(R.Path, OldInclude)};
    if (!R.Base.empty())
      Second.push_back(getOptions(R.Base, NewInclude));
    Expected<std::vector<Reply>> Others = runReaders(Command, Second);
    if (!Others)
      return Others.takeError();
    if (Error E = getDefinitions(Others->front(), NewInclude, New))
      return E;
    // The move is not the cause of a fault that both LLVMs show.
    const Reply &AgainstOld = (*Others)[1];
    if (AgainstOld.ExitCode && getFirstError(AgainstOld) == ParseFailure)
      return reportUnreadable(R, Got);
    std::optional<Snapshot> Before =
        expectedToOptional(getSnapshot(AgainstOld));
    // The records below a fork's may already have met the new intrinsics.
    if (!R.Base.empty())
      if (auto WithBase = expectedToOptional(getSnapshot(Others->back())))
        New = std::move(*WithBase);
    Comparisons.push_back(
        compare({R, Old, New, false, Before ? &*Before : nullptr}));
    Comparisons.back().ParseFailure = ParseFailure;
  }
  return Comparisons;
}
