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
              function_ref<void(const RecordToken &)> VisitToken)
      : IncludeDirs(IncludeDirs), VisitToken(VisitToken) {
    Macros.insert_range(Defined);
  }

  /// Returns true if it has reported a cycle.
  bool visit(std::unique_ptr<MemoryBuffer> File, SMLoc IncludedAt);

private:
  std::string resolve(StringRef Name) const;
  bool scan(std::unique_ptr<MemoryBuffer> File, SMLoc IncludedAt);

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

bool CycleFinder::visit(std::unique_ptr<MemoryBuffer> File, SMLoc IncludedAt) {
  StringRef Path = File->getBufferIdentifier();
  sys::fs::UniqueID ID;
  if (sys::fs::getUniqueID(Path, ID))
    return scan(std::move(File), IncludedAt);

  std::pair Entry(ID, Macros.size());
  if (is_contained(Open, Entry)) {
    Sources.PrintMessage(IncludedAt, SourceMgr::DK_Error,
                         "'" + Path + "' includes itself without end");
    Sources.PrintMessage(SMLoc(), SourceMgr::DK_Note,
                         "an include is looked for in the working directory, "
                         "and then in each -I; a file that extends another of "
                         "the same name has to be renamed");
    return true;
  }

  Open.push_back(Entry);
  bool Found = scan(std::move(File), IncludedAt);
  Open.pop_back();
  return Found;
}

bool CycleFinder::scan(std::unique_ptr<MemoryBuffer> File, SMLoc IncludedAt) {
  MemoryBufferRef Whole = *File;
  IncludeScanner Scanner(Whole.getBuffer(), Macros);
  unsigned Buffer = Sources.AddNewSourceBuffer(std::move(File), IncludedAt);
  auto Pass = [&](StringRef Text, bool IsString) {
    VisitToken(
        {Text, IsString, Whole.getBufferIdentifier(),
         Sources.FindLineNumber(SMLoc::getFromPointer(Text.begin()), Buffer),
         size_t(Text.begin() - Whole.getBufferStart())});
  };
  while (std::optional<StringRef> Name = Scanner.next(Pass))
    if (std::unique_ptr<MemoryBuffer> Next = readRegularFile(resolve(*Name));
        Next && visit(std::move(Next), SMLoc::getFromPointer(Name->begin())))
      return true;
  return false;
}

std::unique_ptr<MemoryBuffer> isem::readRegularFile(const Twine &Path) {
  if (!sys::fs::is_regular_file(Path))
    return nullptr;
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/true);
  return File ? std::move(*File) : nullptr;
}

bool isem::visitTokens(MemoryBufferRef Root, ArrayRef<std::string> IncludeDirs,
                       ArrayRef<std::string> Macros,
                       function_ref<void(const RecordToken &)> Visit) {
  return CycleFinder(IncludeDirs, Macros, Visit)
      .visit(MemoryBuffer::getMemBuffer(Root), SMLoc());
}
