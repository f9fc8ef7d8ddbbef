//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Checked access to the fields of a record. Record's own accessors stop at the
/// first fault; these report it and go on, so that one run finds them all.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_SUPPORT_RECORDREADER_H
#define ISEM_TABLEGEN_SUPPORT_RECORDREADER_H

#include "Support/Finding.h"
#include "Support/NameGlob.h"
#include "llvm/TableGen/Record.h"

namespace llvm::isem {

/// How deeply a condition, pattern or result may nest.
constexpr unsigned MaxDagDepth = 16;
/// How many operands it may hold in all, with named conditions expanded.
constexpr unsigned MaxDagNodes = 256;

/// Whether \p Def, which may be null, has that name or that class.
bool isA(const Record *Def, StringRef ClassOrDef);

/// The record's name if it has one, and otherwise its class.
StringRef spellName(const Record &Def);

/// As a record would write it.
std::string spellDag(const Init *Value, StringRef Name = "");
/// The arguments that \p Class would need to make \p Def, where each is kept in
/// a field of its name. Those with a default are named, or left out.
SmallVector<std::string> spellArguments(const Record &Def, const Record &Class);

/// An accessor whose field is unusable returns an empty value, and makes ok()
/// false.
class RecordReader {
public:
  RecordReader(const Record &Def, RecordSet &Set);

  /// Reads \p Part, such as a fact, on behalf of \p Owner. TableGen shares
  /// anonymous records between their users, so the owner gets the blame.
  RecordReader(const Record &Part, RecordReader &Owner)
      : Def(Part), Set(Owner.Set), Where(Owner.Where), Owner(&Owner) {}

  const Record &getDef() const { return Def; }
  const Origin &getOrigin() const { return Where; }
  bool is(StringRef ClassOrDef) const { return isA(&Def, ClassOrDef); }
  bool ok() const { return !Failed; }
  void error(const Twine &Message);
  /// Points at \p Word in the record's text, where it has stood \p Earlier
  /// times before. If the text lacks that, it points at the record.
  void errorAt(StringRef Word, unsigned Earlier, const Twine &Message);
  /// Whether \p Read finds no error in this record. What it finds is dropped.
  bool tryOut(function_ref<void(RecordReader &)> Read);
  /// Adds to the last error.
  void note(const Origin &At, const Twine &Message);
  void warning(const Origin &At, const Twine &Message);

  /// The record's name, which must do as the end of a C++ identifier.
  std::string getIdentifier();
  StringRef getSpelling() const { return spellName(Def); }

  bool getBit(StringRef Field);
  int64_t getInt(StringRef Field, int64_t Min, int64_t Max);
  std::vector<unsigned> getInts(StringRef Field, unsigned Min, unsigned Max);
  std::vector<int64_t> getNumbers(StringRef Field);
  /// Free text, as valid UTF-8 with Unix line ends.
  std::string getText(StringRef Field);
  std::vector<std::string> getTexts(StringRef Field);
  /// A name that is safe to write anywhere: letters, digits and `_.-`.
  std::string getWord(StringRef Field, bool MayBeEmpty = false);
  std::vector<std::string> getWords(StringRef Field);
  std::vector<NameGlob> getGlobs(StringRef Field);
  /// A C++ identifier.
  std::string getSymbol(StringRef Field, bool MayBeEmpty = false);
  const Record *getRecord(StringRef Field);
  std::vector<const Record *> getRecords(StringRef Field);
  const DagInit *getDag(StringRef Field);
  std::vector<const DagInit *> getDags(StringRef Field);

private:
  template <typename T> const T *get(StringRef Field);
  template <typename T> std::vector<const T *> getList(StringRef Field);
  int64_t checkRange(StringRef Field, int64_t Value, int64_t Min, int64_t Max);
  std::string checkWord(StringRef Field, StringRef Word);

  const Record &Def;
  RecordSet &Set;
  Origin Where;
  RecordReader *Owner = nullptr;
  bool Failed = false;
};

/// Counts the nodes of one dag against the limits.
class DagBudget {
public:
  DagBudget(RecordReader &Owner, StringRef What) : Owner(Owner), What(What) {}

  /// Returns false, having reported it once, past a limit.
  bool spend(unsigned Depth);

private:
  RecordReader &Owner;
  StringRef What;
  unsigned Nodes = 0;
  bool Exhausted = false;
};

/// The record that \p Value refers to, or null.
const Record *asRecord(const Init *Value);

/// A short description of \p Value for a diagnostic.
std::string describe(const Init *Value);

bool isSymbol(StringRef Name);

/// What RecordReader::getWord or getWords accepts of a field, with no error for
/// the rest.
std::vector<StringRef> getValidWords(const Record &Def, StringRef Field);

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_SUPPORT_RECORDREADER_H
