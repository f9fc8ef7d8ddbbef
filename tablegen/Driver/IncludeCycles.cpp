//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Follows includes as TableGen's lexer does. A cycle is fine if an include
/// guard ends it, so this has to follow the preprocessor too.
///
//===----------------------------------------------------------------------===//

#include "Driver/IncludeCycles.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;
using namespace llvm::isem;

namespace {

/// Finds the includes of one file that the preprocessor leaves in.
class IncludeScanner {
public:
  IncludeScanner(StringRef Text, StringSet<> &Macros)
      : Rest(Text), Macros(Macros) {}

  /// The next include's file name, within the text. Empty at the end.
  /// \p Pass gets every word and every other string on the way.
  std::optional<StringRef>
  next(function_ref<void(StringRef Text, bool IsString)> Pass);

private:
  void skipBlanksAndComments();
  StringRef takeWord();
  StringRef takeString();
  void readDirective();

  StringRef Rest;
  StringSet<> &Macros;
  bool AtLineStart = true;
  /// For each open #ifdef, whether the current branch is taken.
  SmallVector<bool> Branches;
};

class CycleFinder {
public:
  CycleFinder(ArrayRef<std::string> IncludeDirs, ArrayRef<std::string> Defined,
              function_ref<void(const RecordToken &)> VisitToken = nullptr)
      : IncludeDirs(IncludeDirs), VisitToken(VisitToken) {
    Macros.insert_range(Defined);
  }

  /// These return true if they have reported a cycle.
  bool visit(StringRef Path, SMLoc IncludedAt);
  bool visit(std::unique_ptr<MemoryBuffer> File, SMLoc IncludedAt);

private:
  std::string resolve(StringRef Name) const;

  ArrayRef<std::string> IncludeDirs;
  function_ref<void(const RecordToken &)> VisitToken;
  StringSet<> Macros;
  SourceMgr Sources;
  /// The files being read, each with the number of macros at its start. Macros
  /// are never undefined, so a file that starts with as many again repeats.
  SmallVector<std::pair<sys::fs::UniqueID, unsigned>> Open;
};

} // namespace

static bool isLineEnd(char C) { return C == '\n' || C == '\r'; }

void IncludeScanner::skipBlanksAndComments() {
  for (unsigned Depth = 0; !Rest.empty();) {
    if (Rest.consume_front("/*")) {
      ++Depth;
    } else if (Depth) {
      if (Rest.consume_front("*/"))
        --Depth;
      else
        Rest = Rest.drop_front();
    } else if (Rest.starts_with("//")) {
      Rest = Rest.drop_until(isLineEnd);
    } else if (isSpace(Rest.front())) {
      AtLineStart |= isLineEnd(Rest.front());
      Rest = Rest.drop_front();
    } else {
      return;
    }
  }
}

StringRef IncludeScanner::takeWord() {
  StringRef Word = Rest.take_while(
      [](char C) { return isAlnum(C) || C == '_' || C == '$'; });
  Rest = Rest.drop_front(Word.size());
  return Word;
}

/// Starts after the opening quote.
StringRef IncludeScanner::takeString() {
  size_t End = 0;
  while (End < Rest.size() && Rest[End] != '"')
    End += Rest[End] == '\\' ? 2 : 1;
  StringRef Contents = Rest.substr(0, End);
  Rest = Rest.substr(End + 1);
  return Contents;
}

/// Starts after the `#`.
void IncludeScanner::readDirective() {
  StringRef Directive = takeWord();
  auto TakeMacro = [&] {
    Rest = Rest.ltrim(" \t");
    return takeWord();
  };
  if (Directive == "ifdef" || Directive == "ifndef")
    Branches.push_back(Macros.contains(TakeMacro()) == (Directive == "ifdef"));
  else if (Directive == "define" && !is_contained(Branches, false))
    Macros.insert(TakeMacro());
  else if (Directive == "else" && !Branches.empty())
    Branches.back() = !Branches.back();
  else if (Directive == "endif" && !Branches.empty())
    Branches.pop_back();
}

std::optional<StringRef>
IncludeScanner::next(function_ref<void(StringRef Text, bool IsString)> Pass) {
  bool AfterInclude = false;
  for (skipBlanksAndComments(); !Rest.empty(); skipBlanksAndComments()) {
    bool IsFileName = std::exchange(AfterInclude, false);
    if (std::exchange(AtLineStart, false) && Rest.consume_front("#")) {
      readDirective();
    } else if (is_contained(Branches, false)) {
      Rest = Rest.drop_until(isLineEnd);
    } else if (Rest.consume_front("[{")) {
      Rest = Rest.split("}]").second;
    } else if (Rest.consume_front("\"")) {
      StringRef Contents = takeString();
      if (IsFileName)
        return Contents;
      Pass(Contents, /*IsString=*/true);
    } else if (StringRef Word = takeWord(); !Word.empty()) {
      AfterInclude = Word == "include";
      Pass(Word, /*IsString=*/false);
    } else {
      Rest = Rest.drop_front();
    }
  }
  return std::nullopt;
}

/// The working directory comes first, as it does for the parser.
std::string CycleFinder::resolve(StringRef Name) const {
  SmallString<128> Path = Name;
  for (StringRef Dir : IncludeDirs) {
    if (sys::fs::exists(Path) && !sys::fs::is_directory(Path))
      break;
    Path = Dir;
    sys::path::append(Path, Name);
  }
  return std::string(Path);
}

bool CycleFinder::visit(StringRef Path, SMLoc IncludedAt) {
  // What is read from a pipe would be lost to the parser.
  sys::fs::file_status Status;
  if (sys::fs::status(Path, Status) || !sys::fs::is_regular_file(Status))
    return false;

  std::pair Entry(Status.getUniqueID(), Macros.size());
  if (is_contained(Open, Entry)) {
    Sources.PrintMessage(IncludedAt, SourceMgr::DK_Error,
                         "'" + Path + "' includes itself without end");
    Sources.PrintMessage(SMLoc(), SourceMgr::DK_Note,
                         "an include is looked for in the working directory, "
                         "and then in each -I; a file that extends another of "
                         "the same name has to be renamed");
    return true;
  }

  ErrorOr<std::unique_ptr<MemoryBuffer>> File =
      MemoryBuffer::getFile(Path, /*IsText=*/true);
  if (!File)
    return false;
  Open.push_back(Entry);
  bool Found = visit(std::move(*File), IncludedAt);
  Open.pop_back();
  return Found;
}

bool CycleFinder::visit(std::unique_ptr<MemoryBuffer> File, SMLoc IncludedAt) {
  // Most of LLVM's text is in files that can lead nowhere.
  if (!VisitToken && !File->getBuffer().contains("include") &&
      !File->getBuffer().contains("#define"))
    return false;
  IncludeScanner Scanner(File->getBuffer(), Macros);
  StringRef Path = File->getBufferIdentifier();
  unsigned Buffer = Sources.AddNewSourceBuffer(std::move(File), IncludedAt);
  auto Pass = [&](StringRef Text, bool IsString) {
    if (VisitToken)
      VisitToken({Text, IsString, Path,
                  Sources.FindLineNumber(SMLoc::getFromPointer(Text.begin()),
                                         Buffer)});
  };
  while (std::optional<StringRef> Name = Scanner.next(Pass))
    if (visit(resolve(*Name), SMLoc::getFromPointer(Name->begin())))
      return true;
  return false;
}

bool isem::visitTokens(StringRef RootFile, ArrayRef<std::string> IncludeDirs,
                       ArrayRef<std::string> Macros,
                       function_ref<void(const RecordToken &)> Visit) {
  return CycleFinder(IncludeDirs, Macros, Visit).visit(RootFile, SMLoc());
}

bool isem::reportIncludeCycle(StringRef RootFile,
                              ArrayRef<std::string> IncludeDirs,
                              ArrayRef<std::string> Macros) {
  CycleFinder Finder(IncludeDirs, Macros);
  if (RootFile != "-")
    return Finder.visit(RootFile, SMLoc());

  ErrorOr<std::unique_ptr<MemoryBuffer>> Input = MemoryBuffer::getSTDIN();
  if (!Input)
    return false;
  // It can be read only once. The parser starts at the first buffer of SrcMgr,
  // and so takes this one for the empty one that TableGenMain will add.
  MemoryBufferRef Text = **Input;
  SrcMgr.AddNewSourceBuffer(std::move(*Input), SMLoc());
  return Finder.visit(MemoryBuffer::getMemBuffer(Text), SMLoc());
}
