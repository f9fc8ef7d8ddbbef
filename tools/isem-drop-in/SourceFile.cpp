//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Splits a file into tokens, and finds definitions among them.
///
//===----------------------------------------------------------------------===//

#include "SourceFile.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

using namespace llvm;
using namespace llvm::isem::dropin;

namespace {
enum class Language { CXX, TableGen, CMake };
} // namespace

/// The length of \p Text to the end of the first \p End after \p From.
static size_t lengthThrough(StringRef Text, StringRef End, size_t From) {
  size_t Found = Text.find(End, From);
  return Found == StringRef::npos ? Text.size() : Found + End.size();
}

/// The length up to the first \p End that no backslash escapes.
static size_t lengthUpTo(StringRef Text, char End) {
  size_t Length = 1;
  while (Length < Text.size() && Text[Length] != End)
    Length += Text.substr(Length).starts_with("\\\r\n") ? 3
              : Text[Length] == '\\'                    ? 2
                                                        : 1;
  return std::min(Length, Text.size());
}

static size_t measureComment(StringRef Text, Language L) {
  if (L == Language::CMake && Text.starts_with("#[["))
    return lengthThrough(Text, "]]", 3);
  if (Text.starts_with(L == Language::CMake ? "#" : "//"))
    return lengthThrough(Text, "\n", 1);
  if (L != Language::CMake && Text.starts_with("/*"))
    return lengthThrough(Text, "*/", 2);
  return 0;
}

static size_t measureToken(StringRef Text, Language L) {
  if (L == Language::CXX && Text.starts_with("R\""))
    return lengthThrough(Text,
                         (")" + Text.slice(2, Text.find('(')) + "\"").str(), 2);
  if (L == Language::TableGen && Text.starts_with("[{"))
    return lengthThrough(Text, "}]", 2);
  if (Text[0] == '"' || (L == Language::CXX && Text[0] == '\''))
    return lengthUpTo(Text, Text[0]) + 1;
  if (L == Language::CXX && Text[0] == '#')
    return Text.take_front(lengthUpTo(Text, '\n')).rtrim().size();
  if (Text.starts_with("::"))
    return 2;

  StringRef Word = Text.take_while([&](char C) {
    if (L == Language::CMake)
      return !isSpace(C) && C != '(' && C != ')' && C != '#';
    return isAlnum(C) || C == '_' || (C == '\'' && isDigit(Text[0]));
  });
  return std::max<size_t>(Word.size(), 1);
}

static Language getLanguage(StringRef Path) {
  return Path.ends_with(".td")    ? Language::TableGen
         : Path.ends_with(".txt") ? Language::CMake
                                  : Language::CXX;
}

bool SourceFile::isCXX() const { return getLanguage(Path) == Language::CXX; }

SourceFile::SourceFile(std::string FilePath, std::string FileText)
    : Path(std::move(FilePath)), Text(std::move(FileText)) {
  Language L = getLanguage(Path);
  StringRef Rest = Text;
  Rest.consume_front("\xEF\xBB\xBF");
  while (!(Rest = Rest.ltrim()).empty()) {
    size_t Length = measureComment(Rest, L);
    if (!Length)
      Length =
          AllTokens.emplace_back(Rest.take_front(measureToken(Rest, L))).size();
    Rest = Rest.drop_front(Length);
  }
}

bool SourceFile::mentions(StringRef Token) const {
  return is_contained(AllTokens, Token);
}

unsigned SourceFile::getLine(StringRef Token) const {
  return getText().take_front(Token.data() - Text.data()).count('\n') + 1;
}

StringRef SourceFile::getIndentation(StringRef Token) const {
  return getText()
      .substr(getText().rfind('\n', Token.data() - Text.data()) + 1)
      .take_while([](char C) { return C == ' ' || C == '\t'; });
}

Error SourceFile::error(const Twine &Message) const {
  return createStringError(Path + ": " + Message);
}

template <typename T>
static Expected<T> getOnly(const SourceFile &File, ArrayRef<T> Found,
                           const Twine &What) {
  if (Found.size() == 1)
    return Found.front();
  return File.error(Found.empty() ? "cannot find " + What
                                  : "found " + What + " more than once");
}

Expected<Tokens> SourceFile::findOne(Tokens Range, Tokens Wanted,
                                     const Twine &What) const {
  return getOnly<Tokens>(*this, findAll(Range, Wanted), What);
}

/// Adds the definition whose head is the first \p HeadSize of \p Range, if a
/// body follows.
static void addDefinition(Tokens Range, size_t HeadSize,
                          SmallVectorImpl<Definition> &Found) {
  Tokens Body = takeBrackets(Range.drop_front(HeadSize));
  if (!Body.empty() && Body.front() == "{")
    Found.push_back({Range.take_front(HeadSize), Body});
}

static SmallVector<Definition> findClasses(Tokens Range, StringRef Name) {
  SmallVector<Definition> Found;
  for (StringRef Keyword : {"class", "struct"})
    for (Tokens Class : findAll(Range, {Keyword, Name}))
      addDefinition(Class,
                    Class
                        .take_until([](StringRef Token) {
                          return Token == "{" || Token == ";";
                        })
                        .size(),
                    Found);
  return Found;
}

/// \p Start is the tokens of the name, and the opening parenthesis.
static void findFunctions(Tokens Range, Tokens Start,
                          SmallVectorImpl<Definition> &Found) {
  for (Tokens Function : findAll(Range, Start)) {
    size_t HeadSize = Start.size() - 1;
    HeadSize += takeBrackets(Function.drop_front(HeadSize)).size();
    while (HeadSize < Function.size() &&
           is_contained({"const", "final", "noexcept", "override"},
                        Function[HeadSize]))
      ++HeadSize;
    addDefinition(Function, HeadSize, Found);
  }
}

Expected<Definition> SourceFile::findClass(StringRef Name) const {
  return getOnly<Definition>(*this, findClasses(AllTokens, Name),
                             "the definition of the class " + Name);
}

SmallVector<Definition> SourceFile::findOverloads(StringRef Name) const {
  SmallVector<Definition> Found;
  auto [Class, Method] = Name.split("::");
  if (Method.empty()) {
    findFunctions(AllTokens, {Name, "("}, Found);
  } else {
    findFunctions(AllTokens, {Class, "::", Method, "("}, Found);
    for (const Definition &Owner : findClasses(AllTokens, Class))
      findFunctions(Owner.Body, {Method, "("}, Found);
  }
  return Found;
}

Expected<Definition> SourceFile::findFunction(StringRef Name) const {
  return getOnly<Definition>(*this, findOverloads(Name),
                             "the definition of " + Name);
}

bool isem::dropin::isLineStart(StringRef Text, size_t Offset) {
  return !Offset || Text[Offset - 1] == '\n';
}

void SourceFile::insertAt(size_t Offset, const Twine &Lines) {
  Inserted.push_back({Lines.str(), !isLineStart(Text, Offset), Offset});
}

void SourceFile::insertAfter(StringRef Token, const Twine &Lines) {
  size_t Offset = Token.end() - Text.data();
  size_t LineEnd = Text.find('\n', Offset);
  StringRef Rest = getText().slice(Offset, LineEnd).trim();
  if (LineEnd != StringRef::npos &&
      (Rest.empty() || Rest.starts_with("//") || Rest.starts_with("#")))
    insertAt(LineEnd + 1, Lines);
  else
    insertAt(Offset, "\n" + Lines);
}

void SourceFile::insertBefore(StringRef Token, const Twine &Lines) {
  insertAt(Token.begin() - Text.data(), Lines);
}

std::string SourceFile::getResult() const {
  std::map<size_t, std::string> ByOffset;
  for (const Insertion &Lines : Inserted)
    ByOffset[Lines.Offset] += Lines.Text;
  std::string Result = Text;
  for (const auto &[Offset, Lines] : reverse(ByOffset))
    Result.insert(Offset, matchLineEnds(Lines, Text));
  return Result;
}

std::string isem::dropin::matchLineEnds(StringRef Lines, StringRef Text) {
  bool IsDOS = Text.split('\n').first.ends_with("\r");
  SmallVector<StringRef> Parts;
  Lines.split(Parts, '\n');
  return join(Parts, IsDOS ? "\r\n" : "\n");
}
