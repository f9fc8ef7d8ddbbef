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

SmallVector<Tokens> isem::dropin::findAll(Tokens Range, Tokens Wanted) {
  SmallVector<Tokens> Found;
  for (; !Range.empty(); Range = Range.drop_front())
    if (Range.take_front(Wanted.size()) == Wanted)
      Found.push_back(Range);
  return Found;
}

Tokens isem::dropin::takeBrackets(Tokens Range) {
  int Depth = 0;
  for (auto [Index, Token] : enumerate(Range)) {
    Depth += (Token == "(" || Token == "{") - (Token == ")" || Token == "}");
    if (!Depth)
      return Range.take_front(Index + 1);
  }
  return {};
}

/// The number of tokens of the statement that \p At starts with.
static size_t measureStatement(Tokens At) {
  size_t Size = 0;
  auto Skip = [&] {
    // The rest is one statement if a bracket is never closed.
    size_t Length = takeBrackets(At.drop_front(Size)).size();
    Size = Length ? Size + Length : At.size();
  };
  while (Size < At.size()) {
    StringRef First = At[Size];
    Skip();
    if (First == "{" || First == ";" || First.starts_with("#"))
      return Size;
    if (First == "if" || First == "for" || First == "while" ||
        First == "switch") {
      Skip();
      Size += measureStatement(At.drop_front(Size));
      if (First != "if" || Size == At.size() || At[Size] != "else")
        return Size;
      ++Size;
      continue;
    }
    while (Size < At.size() && At[Size - 1] != ";")
      Skip();
    return Size;
  }
  return Size;
}

SmallVector<Tokens> isem::dropin::splitStatements(Tokens Block) {
  SmallVector<Tokens> Statements;
  for (Tokens Rest = Block.drop_front().drop_back(); !Rest.empty();
       Rest = Rest.drop_front(Statements.back().size()))
    Statements.push_back(Rest.take_front(measureStatement(Rest)));
  return Statements;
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

Expected<Definition> SourceFile::findFunction(StringRef Name) const {
  SmallVector<Definition> Found;
  auto [Class, Method] = Name.split("::");
  if (Method.empty()) {
    findFunctions(AllTokens, {Name, "("}, Found);
  } else {
    findFunctions(AllTokens, {Class, "::", Method, "("}, Found);
    for (const Definition &Owner : findClasses(AllTokens, Class))
      findFunctions(Owner.Body, {Method, "("}, Found);
  }
  return getOnly<Definition>(*this, Found, "the definition of " + Name);
}

bool isem::dropin::isLineStart(StringRef Text, size_t Offset) {
  return !Offset || Text[Offset - 1] == '\n';
}

void SourceFile::insertAt(size_t Offset, const Twine &Lines, StringRef Stops) {
  Inserted.emplace(
      Offset, Insertion{Lines.str(), !isLineStart(Text, Offset), Stops.str()});
}

void SourceFile::insertAfter(StringRef Token, const Twine &Lines,
                             StringRef Stops) {
  size_t Offset = Token.end() - Text.data();
  size_t LineEnd = Text.find('\n', Offset);
  StringRef Rest = StringRef(Text).slice(Offset, LineEnd).trim();
  if (LineEnd != StringRef::npos &&
      (Rest.empty() || Rest.starts_with("//") || Rest.starts_with("#")))
    insertAt(LineEnd + 1, Lines, Stops);
  else
    insertAt(Offset, "\n" + Lines, Stops);
}

void SourceFile::insertBefore(StringRef Token, const Twine &Lines) {
  insertAt(Token.begin() - Text.data(), Lines);
}

/// Settles the lines that only stop code, and takes them out of \p Fresh. Old
/// ones stay, since a part of their code may be left that is not recognized.
void SourceFile::keepStops(const Insertions &Earlier, Insertions &Fresh) {
  for (const auto &Entry : Earlier)
    if (!Entry.second.Stops.empty())
      Inserted.insert(Entry);

  for (auto Next = Fresh.begin(); Next != Fresh.end();) {
    if (Next->second.Stops.empty()) {
      ++Next;
      continue;
    }
    const Insertion &Lines = Next->second;
    // A block must end before the lines that stop the next statement.
    bool EndsBlock = StringRef(Lines.Text).ltrim().starts_with("}");
    if (none_of(make_second_range(Earlier),
                [&](const Insertion &Old) { return Old.Stops == Lines.Stops; }))
      Inserted.insert(EndsBlock ? Inserted.lower_bound(Next->first)
                                : Inserted.upper_bound(Next->first),
                      *Next);
    Next = Fresh.erase(Next);
  }
}

void SourceFile::keepPlaces(const Insertions &Earlier) {
  auto Find = [](Insertions &Among, StringRef Lines) {
    return find_if(Among, [&](const auto &Entry) {
      return StringRef(Entry.second.Text).ltrim('\n') == Lines.ltrim('\n');
    });
  };
  Insertions Fresh = std::exchange(Inserted, {});
  keepStops(Earlier, Fresh);
  Insertions Outdated;
  for (const auto &Entry : Earlier) {
    if (!Entry.second.Stops.empty())
      continue;
    auto Same = Find(Fresh, Entry.second.Text);
    (Same == Fresh.end() ? Outdated : Inserted).insert(Entry);
    if (Same != Fresh.end())
      Fresh.erase(Same);
  }

  // If a newer isem has as many other lines, they are the same hooks reworded.
  if (Outdated.size() != Fresh.size()) {
    Inserted.merge(Fresh);
    return;
  }
  for (auto [Old, New] : zip_equal(Outdated, Fresh)) {
    StringRef Lines = Old.second.Text;
    insertAt(Old.first, Lines.take_front(Lines.find_first_not_of('\n')) +
                            StringRef(New.second.Text).ltrim('\n'));
  }
}

std::vector<Insertion> SourceFile::getInsertions() const {
  auto All = make_second_range(Inserted);
  return {All.begin(), All.end()};
}

std::string SourceFile::getResult() const {
  std::string Result = Text;
  for (const auto &[Offset, Lines] : reverse(Inserted))
    Result.insert(Offset, matchLineEnds(Lines.Text, Text));
  return Result;
}

unsigned SourceFile::getLine(StringRef Token, bool WithInsertions) const {
  size_t Offset = Token.data() - Text.data();
  unsigned Line = StringRef(Text).take_front(Offset).count('\n') + 1;
  for (const auto &[At, Lines] : Inserted)
    if (WithInsertions && At <= Offset)
      Line += count(Lines.Text, '\n');
  return Line;
}

std::string isem::dropin::matchLineEnds(StringRef Lines, StringRef Text) {
  bool IsDOS = Text.split('\n').first.ends_with("\r");
  SmallVector<StringRef> Parts;
  Lines.split(Parts, '\n');
  return join(Parts, IsDOS ? "\r\n" : "\n");
}
