//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Lets one description of an object's fields both write and read it, as
/// yaml::IO does for YAML.
///
//===----------------------------------------------------------------------===//

#ifndef ISEM_TABLEGEN_EXPORT_JSONMAPPER_H
#define ISEM_TABLEGEN_EXPORT_JSONMAPPER_H

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/SaveAndRestore.h"

namespace llvm::isem {

/// \p Bytes as the valid UTF-8 that JSON needs.
inline std::string toText(StringRef Bytes) {
  return json::isUTF8(Bytes) ? Bytes.str() : json::fixUTF8(Bytes);
}

/// Each function that takes a key maps one field of the current object, and
/// returns whether it has read it. After a fault, nothing more is read.
class JSONMapper {
public:
  /// A field that is not required keeps its value if the JSON lacks it.
  enum Presence { Required, Optional, NotWritten };
  static Presence onlyIf(bool IsSet) { return IsSet ? Optional : NotWritten; }

  explicit JSONMapper(json::OStream &Out) : Out(&Out) {}
  JSONMapper(const json::Value &In, const json::Path &Where)
      : In(&In), Where(&Where) {}

  bool isReading() const { return !Out; }
  bool hasFailed() const { return Failed; }

  /// A string, number or truth value, or a list of them.
  template <typename T>
  bool field(StringRef Key, T &Value, Presence P = Required) {
    return enter(Key, P, [&] { value(Value); });
  }
  bool object(StringRef Key, function_ref<void()> Fields,
              Presence P = Required) {
    return enter(Key, P, [&] { object(Fields); });
  }
  template <typename T, typename Fn>
  bool object(StringRef Key, std::optional<T> &Item, Fn Fields) {
    return object(
        Key, [&] { Fields(Item ? *Item : Item.emplace()); },
        onlyIf(Item.has_value()));
  }
  template <typename List, typename Fn>
  bool objects(StringRef Key, List &&Items, Fn Fields, Presence P = Required) {
    return enter(Key, P, [&] {
      array(Items, [&](auto &Item) { object([&] { Fields(Item); }); });
    });
  }
  /// Maps the fields of an object that has no key.
  void object(function_ref<void()> Fields) {
    if (Out)
      return Out->object(Fields);
    if (check(In->getAsObject(), "expected object"))
      Fields();
  }

  /// Whether the JSON has the field or, when writing, \p IsSet.
  bool has(StringRef Key, bool IsSet) const {
    return Out ? IsSet : In->getAsObject()->get(Key) != nullptr;
  }
  /// Returns \p Holds, and reports the field if that is false.
  bool check(bool Holds, StringRef Key, StringLiteral Fault) {
    return Out || check(Holds, Where->field(Key), Fault);
  }
  /// The same for the whole object.
  bool check(bool Holds, StringLiteral Fault) {
    return Out || check(Holds, *Where, Fault);
  }

private:
  bool check(bool Holds, json::Path At, StringLiteral Fault) {
    if (!Holds && !std::exchange(Failed, true))
      At.report(Fault);
    return Holds;
  }
  void descend(const json::Value &To, json::Path At, function_ref<void()> Map) {
    SaveAndRestore Value(In, &To);
    SaveAndRestore<const json::Path *> Path(Where, &At);
    if (!Failed)
      Map();
  }
  bool enter(StringRef Key, Presence P, function_ref<void()> Map) {
    if (Out && P != NotWritten) {
      Out->attributeBegin(Key);
      Map();
      Out->attributeEnd();
    }
    const json::Value *Field = Out ? nullptr : In->getAsObject()->get(Key);
    if (Field)
      descend(*Field, Where->field(Key), Map);
    check(Field || P != Required, Key, "missing value");
    return Field && !Failed;
  }
  template <typename List, typename Fn> void array(List &Items, Fn Map) {
    if (Out)
      return Out->array([&] { for_each(Items, Map); });
    const json::Array *Values = In->getAsArray();
    if (!check(Values, "expected array"))
      return;
    Items.resize(Values->size());
    for (size_t I = 0; I != Items.size(); ++I)
      descend((*Values)[I], Where->index(I), [&] { Map(Items[I]); });
  }

  template <typename T> void value(T &Value) {
    if constexpr (!std::is_arithmetic_v<T>)
      array(Value, [&](auto &Element) { value(Element); });
    else if (Out)
      Out->value(Value);
    else
      Failed = !fromJSON(*In, Value, *Where);
  }
  void writeText(StringRef Text) {
    Out->value(json::isUTF8(Text) ? json::Value(Text) : json::fixUTF8(Text));
  }
  void value(std::string &Text) {
    if (Out)
      return writeText(Text);
    Failed = !fromJSON(*In, Text, *Where);
  }
  /// What is read lasts as long as the process, as TableGen's own text does.
  void value(StringRef &Text) {
    if (Out)
      return writeText(Text);
    static StringSet<> Kept;
    std::string Read;
    value(Read);
    Text = Kept.insert(Read).first->getKey();
  }

  json::OStream *Out = nullptr;
  const json::Value *In = nullptr;
  const json::Path *Where = nullptr;
  bool Failed = false;
};

} // namespace llvm::isem

#endif // ISEM_TABLEGEN_EXPORT_JSONMAPPER_H
