//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Reads and writes the manifest and the backup as JSON.
///
//===----------------------------------------------------------------------===//

#include "Manifest.h"
#include "ChangeSet.h"
#include "Export/JSONReader.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Regex.h"

using namespace llvm;
using namespace llvm::isem::dropin;

constexpr int FormatVersion = 2;

static bool fail(json::Path P, StringLiteral Message) {
  P.report(Message);
  return false;
}

/// Format 1 described the code that had stopped running, and the maintainer may
/// have deleted it.
static void addSuperseded(StringRef Description, Manifest::Hooked &H) {
  struct Form {
    StringLiteral Pattern, Name, Part, Facts;
  };
  static constexpr Form Forms[] = {
      {R"(^the hand-written body of (.*::)?(.+)$)", R"(\2)", "attributor", ""},
      {R"(^the entry for (.+)$)", R"(\1)", "attributor", ""},
      {R"(^the case for (.+) in (.*::)?(.+)$)", R"(\3:\1)", "tables", ""},
      {R"(^the case for (.+)$)", R"(instCombineIntrinsic:\1)", "folds",
       R"(replaces_backend_folds \1)"},
      {R"(^the ([^ ]+) .*folds? of (.+)$)", R"(\2:\1)", "folds", ""}};
  for (const Form &F : Forms)
    if (Regex R(F.Pattern); R.match(Description)) {
      Scope Where{Description.contains(" dx_") ? "DirectX" : "AMDGPU",
                  F.Part.str()};
      H.Deleted[R.sub(F.Name, Description)] = {
          "", {Where, R.sub(F.Facts, Description)}};
      return;
    }
}

template <typename T>
static json::Object toObject(const std::map<std::string, T> &Entries) {
  json::Object Result;
  for (const auto &[Key, Entry] : Entries)
    Result[Key] = Entry;
  return Result;
}

// JSON finds these by the namespace of their arguments.
namespace llvm::isem::dropin {

static bool fromJSON(const json::Value &V, Insertion &I, json::Path P) {
  json::ObjectMapper O(V, P);
  return O && O.map("text", I.Text) && O.map("splits_line", I.SplitsLine) &&
         (!I.Text.empty() || fail(P, "expected some text"));
}

static json::Value toJSON(const Insertion &I) {
  return json::Object{{"text", I.Text}, {"splits_line", I.SplitsLine}};
}

/// One line holds it, since a file may have hundreds.
static bool fromJSON(const json::Value &V, DeletedPiece &D, json::Path P) {
  SmallVector<StringRef> Fields;
  V.getAsString().value_or("").split(Fields, '|', /*MaxSplit=*/4);
  if (Fields.size() != 5)
    return fail(P, "expected hash|target|part|facts|shared code");
  D = {Fields[0].str(), {{Fields[1].str(), Fields[2].str()}, Fields[3].str()}};
  for (StringRef Code : split(Fields[4], ' '))
    if (!Code.empty())
      D.Shared.insert(Code.str());
  return true;
}

static json::Value toJSON(const DeletedPiece &D) {
  return join_items('|', D.Hash, D.Reason.Target, D.Reason.Part, D.Reason.Facts,
                    join(D.Shared, " "));
}

static bool fromJSON(const json::Value &V, Manifest::Hooked &H, json::Path P) {
  json::ObjectMapper O(V, P);
  std::vector<std::string> Superseded;
  if (!O || !O.map("inserted", H.Inserted) ||
      !O.mapOptional("deleted", H.Deleted) ||
      !O.mapOptional("superseded", Superseded))
    return false;
  for (StringRef Description : Superseded)
    addSuperseded(Description, H);
  return true;
}

static json::Value toJSON(const Manifest::Hooked &H) {
  return json::Object{{"inserted", H.Inserted},
                      {"deleted", toObject(H.Deleted)}};
}

template <typename T>
static bool mapFiles(json::ObjectMapper &O, StringLiteral Key,
                     std::map<std::string, T> &Files, json::Path P) {
  return O.map(Key, Files) &&
         (all_of(make_first_range(Files), staysInTree) ||
          fail(P.field(Key), "a path leads out of the tree"));
}

static bool mapVersion(json::ObjectMapper &O, int &Version, json::Path P) {
  return O && O.map("format_version", Version) &&
         (Version > 0 || fail(P, "there is no such format_version")) &&
         (Version <= FormatVersion ||
          fail(P, "a newer isem wrote it; use that one"));
}

static bool fromJSON(const json::Value &V, Manifest &M, json::Path P) {
  json::ObjectMapper O(V, P);
  int Version = 0;
  std::map<std::string, std::vector<std::string>> Parts;
  std::vector<std::string> Read;
  if (!mapVersion(O, Version, P) ||
      (Version > 1 && (!O.map("parts", Parts) || !O.map("read", Read))))
    return false;
  if (Version == 1)
    M.Parts.add({}, {});
  Selection All;
  All.add({}, {});
  for (const auto &[Target, Names] : Parts) {
    M.Parts[Target].insert(Names.begin(), Names.end());
    if (!All.count(Target) || !set_is_subset(Names, All[Target]))
      return fail(P.field("parts"), "there is no such target or part");
  }
  M.Read.insert(Read.begin(), Read.end());
  return mapFiles(O, "copies", M.Copies, P) &&
         mapFiles(O, "started", M.Started, P) &&
         mapFiles(O, "hooks", M.Hooks, P);
}

static bool fromJSON(const json::Value &V, Cut &C, json::Path P) {
  json::ObjectMapper O(V, P);
  uint64_t Begin = 0;
  uint64_t End = 0;
  bool IsRead = O && O.map("begin", Begin) && O.map("end", End) &&
                O.map("owners", C.Owners);
  C.Begin = Begin;
  C.End = End;
  return IsRead;
}

static json::Value toJSON(const Cut &C) {
  return json::Object{{"begin", C.Begin}, {"end", C.End}, {"owners", C.Owners}};
}

/// Base64 holds any bytes, and a search of the tree does not find the old code.
static bool fromJSON(const json::Value &V, Original &F, json::Path P) {
  json::ObjectMapper O(V, P);
  std::vector<char> Bytes;
  if (!O || !O.map("text", F.Text) || !O.map("cuts", F.Cuts))
    return false;
  if (errorToBool(decodeBase64(F.Text, Bytes)))
    return fail(P.field("text"), "expected Base64");
  F.Text.assign(Bytes.begin(), Bytes.end());
  size_t Done = 0;
  for (const Cut &C : F.Cuts)
    if (C.Begin < std::exchange(Done, C.End) || C.End < C.Begin ||
        C.End > F.Text.size())
      return fail(P.field("cuts"), "expected rising offsets into the text");
  return true;
}

static json::Value toJSON(const Original &F) {
  return json::Object{{"text", encodeBase64(F.Text)}, {"cuts", F.Cuts}};
}

static bool fromJSON(const json::Value &V, Backup &B, json::Path P) {
  json::ObjectMapper O(V, P);
  int Version = 0;
  return mapVersion(O, Version, P) && mapFiles(O, "files", B.Files, P);
}

} // namespace llvm::isem::dropin

template <typename T>
static Expected<T> parseFile(StringRef Text, const Twine &Path) {
  Expected<json::Value> Value = isem::parseJSON(Text);
  if (!Value)
    return createFileError(Path, Value.takeError());
  json::Path::Root Root;
  T Result;
  if (!fromJSON(*Value, Result, Root))
    return createFileError(Path, Root.getError());
  return Result;
}

Expected<Manifest> Manifest::parse(StringRef Text, const Twine &Path) {
  return parseFile<Manifest>(Text, Path);
}

Expected<Backup> Backup::parse(StringRef Text, const Twine &Path) {
  return parseFile<Backup>(Text, Path);
}

std::string Manifest::print() const {
  json::Object Names;
  for (const auto &[Target, Chosen] : Parts)
    Names[Target] = json::Array(Chosen);
  return formatv("{0:2}\n",
                 json::Value(json::Object{{"format_version", FormatVersion},
                                          {"parts", std::move(Names)},
                                          {"copies", toObject(Copies)},
                                          {"started", toObject(Started)},
                                          {"hooks", toObject(Hooks)},
                                          {"read", json::Array(Read)}}));
}

std::string Backup::print() const {
  return formatv("{0}\n",
                 json::Value(json::Object{{"format_version", FormatVersion},
                                          {"files", toObject(Files)}}));
}
