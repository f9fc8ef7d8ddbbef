//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checked access to the fields of a record.
///
//===----------------------------------------------------------------------===//

#include "Support/RecordReader.h"
#include "Support/RecordSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

using namespace llvm;
using namespace llvm::isem;

bool isem::isA(const Record *Def, StringRef ClassOrDef) {
  return Def && (Def->getName() == ClassOrDef || Def->isSubClassOf(ClassOrDef));
}

StringRef isem::spellName(const Record &Def) {
  if (!Def.isAnonymous() || Def.getDirectSuperClasses().empty())
    return Def.getName();
  return Def.getDirectSuperClasses().back().first->getName();
}

static std::string cleanText(StringRef Raw) {
  std::string Text = json::isUTF8(Raw) ? Raw.str() : json::fixUTF8(Raw);
  erase(Text, '\r');
  return Text;
}

const Record *isem::asRecord(const Init *Value) {
  const auto *Reference = dyn_cast<DefInit>(Value);
  return Reference ? Reference->getDef() : nullptr;
}

std::string isem::describe(const Init *Value) {
  if (const Record *Def = asRecord(Value))
    return ("'" + spellName(*Def) + "'").str();
  if (isa<DagInit>(Value))
    return "a dag";
  return "'" + Value->getAsString().substr(0, 40) + "'";
}

bool isem::isSymbol(StringRef Name) {
  return !Name.empty() && isAlpha(Name.front()) &&
         all_of(Name, [](char C) { return isAlnum(C) || C == '_'; });
}

static bool isWord(StringRef Text) {
  return !Text.empty() && all_of(Text, [](char C) {
    return isAlnum(C) || C == '_' || C == '.' || C == '-';
  });
}

std::vector<StringRef> isem::getValidWords(const Record &Def, StringRef Field) {
  const RecordVal *Found = Def.getValue(Field);
  if (!Found)
    return {};
  const Init *Value = Found->getValue();
  const auto *List = dyn_cast<ListInit>(Value);
  std::vector<StringRef> Words;
  for (const Init *Element : List ? List->getElements() : ArrayRef(Value))
    if (const auto *String = dyn_cast<StringInit>(Element);
        String && isWord(String->getValue()))
      Words.push_back(String->getValue());
  return Words;
}

bool DagBudget::spend(unsigned Depth) {
  if (Exhausted)
    return false;
  if (Depth > MaxDagDepth)
    Owner.error(What + " nests deeper than the limit of " + Twine(MaxDagDepth));
  else if (++Nodes > MaxDagNodes)
    Owner.error(What + " has more operands than the limit of " +
                Twine(MaxDagNodes));
  else
    return true;
  Exhausted = true;
  return false;
}

RecordReader::RecordReader(const Record &Def, RecordSet &Set)
    : Def(Def), Set(Set), Where(Set.locate(Def)) {}

void RecordReader::error(const Twine &Message) {
  for (RecordReader *Reader = this; Reader; Reader = Reader->Owner)
    Reader->Failed = true;
  Set.Found.error(Where, Message);
}

bool RecordReader::tryOut(function_ref<void(RecordReader &)> Read) {
  size_t Before = Set.Found.size();
  RecordReader Trial(Def, Set);
  Read(Trial);
  Set.Found.resize(Before);
  return Trial.ok();
}

void RecordReader::errorAt(StringRef Word, unsigned Earlier,
                           const Twine &Message) {
  error(Message);
  if (Word.empty() || !Where.getLoc().isValid())
    return;
  auto IsInName = [](char C) { return isAlnum(C) || C == '_' || C == '$'; };
  const char *Start = Where.getLoc().getPointer();
  StringRef Text(Start, std::strcspn(Start, ";"));
  for (size_t At = 0; (At = Text.find(Word, At + 1)) != StringRef::npos;)
    if (!IsInName(Start[At - 1]) && !IsInName(Start[At + Word.size()]) &&
        !Earlier--) {
      Set.Found.back().Where = Set.locate(SMLoc::getFromPointer(Start + At));
      return;
    }
}

void RecordReader::note(const Origin &At, const Twine &Message) {
  Set.Found.back().note(At, Message);
}

void RecordReader::warning(const Origin &At, const Twine &Message) {
  Set.Found.warning(At, Message);
}

std::string RecordReader::getIdentifier() {
  StringRef Name = Def.getName();
  if (Def.isAnonymous())
    error("this " + getSpelling() +
          " needs a name; write `def Name : " + getSpelling() + "<...>;`");
  else if (!isSymbol(Name) || !isUpper(Name.front()))
    error("the name of this record must be a capital letter followed by "
          "letters, digits and '_'");
  else
    return Name.str();
  return "";
}

template <typename T> const T *RecordReader::get(StringRef Field) {
  const RecordVal *Value = Def.getValue(Field);
  const T *Typed = Value ? dyn_cast<T>(Value->getValue()) : nullptr;
  if (!Typed)
    error("field '" + Field + "' of '" + getSpelling() + "' is not set");
  return Typed;
}

template <typename T>
std::vector<const T *> RecordReader::getList(StringRef Field) {
  std::vector<const T *> Elements;
  if (const auto *List = get<ListInit>(Field))
    for (const Init *Element : *List) {
      if (const auto *Typed = dyn_cast<T>(Element))
        Elements.push_back(Typed);
      else
        error("field '" + Field + "' of '" + getSpelling() +
              "' has an element that is not set");
    }
  return Elements;
}

int64_t RecordReader::checkRange(StringRef Field, int64_t Value, int64_t Min,
                                 int64_t Max) {
  if (Value >= Min && Value <= Max)
    return Value;
  error("field '" + Field + "' of '" + getSpelling() + "' is " + Twine(Value) +
        ", outside the range " + Twine(Min) + " to " + Twine(Max));
  return Min;
}

std::string RecordReader::checkWord(StringRef Field, StringRef Word) {
  if (isWord(Word))
    return Word.str();
  error("field '" + Field + "' of '" + getSpelling() +
        "' must be a name made of ASCII letters, digits, '_', '.' and '-'");
  return "";
}

bool RecordReader::getBit(StringRef Field) {
  const auto *Bit = get<BitInit>(Field);
  return Bit && Bit->getValue();
}

int64_t RecordReader::getInt(StringRef Field, int64_t Min, int64_t Max) {
  const auto *Int = get<IntInit>(Field);
  return Int ? checkRange(Field, Int->getValue(), Min, Max) : Min;
}

std::vector<unsigned> RecordReader::getInts(StringRef Field, unsigned Min,
                                            unsigned Max) {
  std::vector<unsigned> Values;
  for (const IntInit *Int : getList<IntInit>(Field))
    Values.push_back(checkRange(Field, Int->getValue(), Min, Max));
  return Values;
}

std::vector<int64_t> RecordReader::getNumbers(StringRef Field) {
  std::vector<int64_t> Numbers;
  for (const IntInit *Number : getList<IntInit>(Field))
    Numbers.push_back(Number->getValue());
  return Numbers;
}

std::string RecordReader::getText(StringRef Field) {
  const auto *String = get<StringInit>(Field);
  return String ? cleanText(String->getValue()) : "";
}

std::vector<std::string> RecordReader::getTexts(StringRef Field) {
  std::vector<std::string> Texts;
  for (const StringInit *String : getList<StringInit>(Field))
    Texts.push_back(cleanText(String->getValue()));
  return Texts;
}

std::string RecordReader::getWord(StringRef Field, bool MayBeEmpty) {
  const auto *String = get<StringInit>(Field);
  if (!String || (MayBeEmpty && String->getValue().empty()))
    return "";
  return checkWord(Field, String->getValue());
}

std::vector<std::string> RecordReader::getWords(StringRef Field) {
  std::vector<std::string> Words;
  for (const StringInit *String : getList<StringInit>(Field))
    Words.push_back(checkWord(Field, String->getValue()));
  return Words;
}

std::vector<NameGlob> RecordReader::getGlobs(StringRef Field) {
  std::vector<NameGlob> Globs;
  for (const std::string &Text : getTexts(Field)) {
    if (Expected<NameGlob> Glob = NameGlob::create(Text))
      Globs.push_back(std::move(*Glob));
    else
      error("'" + Text + "' is not a glob: " + toString(Glob.takeError()));
  }
  return Globs;
}

std::string RecordReader::getSymbol(StringRef Field, bool MayBeEmpty) {
  std::string Word = getWord(Field, MayBeEmpty);
  if (!Word.empty() && !isSymbol(Word))
    error("field '" + Field + "' of '" + getSpelling() +
          "' must be a C++ identifier");
  return Word;
}

const Record *RecordReader::getRecord(StringRef Field) {
  const auto *Reference = get<DefInit>(Field);
  return Reference ? Reference->getDef() : nullptr;
}

std::vector<const Record *> RecordReader::getRecords(StringRef Field) {
  std::vector<const Record *> Defs;
  for (const DefInit *Reference : getList<DefInit>(Field))
    if (!Set.Gone.contains(Reference->getDef()))
      Defs.push_back(Reference->getDef());
  return Defs;
}

const DagInit *RecordReader::getDag(StringRef Field) {
  return get<DagInit>(Field);
}

std::vector<const DagInit *> RecordReader::getDags(StringRef Field) {
  return getList<DagInit>(Field);
}
