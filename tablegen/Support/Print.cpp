//===----------------------------------------------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
///
/// \file
/// Helpers for printing C++.
///
//===----------------------------------------------------------------------===//

#include "Support/Print.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::isem;

constexpr size_t Columns = 80;

std::string Phrase::str() const {
  std::string Text = Open;
  ListSeparator Between(Separator);
  for (const Phrase &Item : Items)
    Text += StringRef(Between).str() + Item.str();
  return Text + Close;
}

Phrase isem::list(Phrases Items, StringRef Separator) {
  if (Items.size() == 1)
    return Items.front();
  Phrase List;
  List.Items = std::move(Items);
  List.Separator = Separator;
  return List;
}

Phrase isem::enclose(const Twine &Before, Phrase P, const Twine &After) {
  P.Open.insert(0, Before.str());
  P.Close += After.str();
  return P;
}

Phrase isem::call(const Twine &Callee, Phrases Arguments) {
  Phrase Call = Callee + "(";
  Call.Items = std::move(Arguments);
  Call.Separator = ", ";
  Call.Close = ")";
  return Call;
}

std::string isem::pickVariable(StringRef Hint, StringSet<> &Taken) {
  std::string Name = Hint.str();
  for (unsigned Suffix = 2; !Taken.insert(Name).second; ++Suffix)
    Name = (Hint + Twine(Suffix)).str();
  return Name;
}

std::string isem::pickLocal(StringRef Hint, StringSet<> &Taken) {
  std::string Stem = Hint.upper() == Hint ? Hint.lower() : Hint.str();
  Stem = convertToCamelFromSnakeCase(Stem, /*capitalizeFirst=*/true);
  erase(Stem, '_');
  if (none_of(StringRef(Stem).take_front(3), isLower))
    Stem = Stem.front() + StringRef(Stem).drop_front().lower();
  return pickVariable(Stem, Taken);
}

std::string isem::quote(StringRef Text) {
  std::string Quoted = "\"";
  raw_string_ostream OS(Quoted);
  for (char C : Text) {
    // Two question marks may start a trigraph.
    if (C == '?' && Quoted.back() == '?')
      OS << '\\';
    OS.write_escaped(StringRef(&C, 1));
  }
  return Quoted + "\"";
}

Phrase isem::quoteWithin(StringRef Text, size_t Width) {
  SmallVector<std::string> Parts = {""};
  while (!Text.empty()) {
    std::string Word =
        Text.take_front(std::min(Text.find(' '), Text.size()) + 1).str();
    Text = Text.drop_front(Word.size());
    if (!Parts.back().empty() && quote(Parts.back() + Word).size() > Width)
      Parts.emplace_back();
    Parts.back() += Word;
  }
  Phrases Literals;
  for (StringRef Part : Parts)
    Literals.emplace_back(quote(Part));
  return list(std::move(Literals), " ");
}

/// \p P, which starts in \p Column and has \p Trailing characters after it.
static std::string layOut(const Phrase &P, size_t Column, size_t Trailing) {
  std::string Text = P.str();
  if (P.Items.empty() || Column + Text.size() + Trailing <= Columns)
    return Text;

  StringRef Joint = P.Separator.rtrim();
  auto GetTrailing = [&](const Phrase &Item) {
    return &Item == &P.Items.back() ? P.Close.size() + Trailing : Joint.size();
  };
  auto Fits = [&](const Phrase &Item, size_t At) {
    return At + Item.str().size() + GetTrailing(Item) <= Columns;
  };

  // The items line up with the first, unless that leaves them little room.
  Text = P.Open;
  size_t Margin = Column + Text.size();
  bool AllFit =
      all_of(P.Items, [&](const Phrase &I) { return Fits(I, Margin); });
  if (Text.size() > 12 && (Margin > Columns / 2 || !AllFit)) {
    Margin = Column + 4;
    Text = StringRef(Text).rtrim().str() + "\n" + std::string(Margin, ' ');
  }

  size_t At = Margin;
  for (const Phrase &Item : P.Items) {
    if (&Item != &P.Items.front()) {
      At += P.Separator.size();
      bool Stays = Fits(Item, At);
      Text += Stays ? P.Separator.str()
                    : Joint.str() + "\n" + std::string(Margin, ' ');
      At = Stays ? At : Margin;
    }
    Text += layOut(Item, At, GetTrailing(Item));
    At += Item.str().size();
  }
  return Text + P.Close;
}

std::string isem::line(unsigned Indent, const Phrase &P) {
  return std::string(Indent, ' ') + layOut(P, Indent, 0) + "\n";
}

std::string isem::statement(unsigned Indent, const Twine &Before,
                            const Phrase &P) {
  return line(Indent, enclose(Before, P, ";"));
}

std::string isem::guarded(unsigned Indent, const Phrase &Test,
                          const Phrase &Statement) {
  if (Test.empty())
    return statement(Indent, "", Statement);
  return line(Indent, call("if ", {Test})) +
         statement(Indent + 2, "", Statement);
}

std::string isem::comment(unsigned Indent, const Twine &Text,
                          StringRef Marker) {
  std::string Plain = Text.str();
  std::replace_if(
      Plain.begin(), Plain.end(),
      [](unsigned char C) { return C < ' ' || C == 0x7f; }, ' ');
  SmallVector<StringRef> Words;
  SplitString(Plain, Words, " ");

  std::string Start = std::string(Indent, ' ') + Marker.str();
  SmallVector<std::string> Lines = {Start};
  for (StringRef Word : Words) {
    if (Lines.back() != Start && Lines.back().size() + Word.size() >= Columns)
      Lines.push_back(Start);
    Lines.back() += " " + Word.str();
  }
  std::string Comment;
  // Either ending would join the next line to the comment.
  for (StringRef Line : Lines)
    Comment += Line.str() +
               (Line.ends_with("\\") || Line.ends_with("?\?/") ? " .\n" : "\n");
  return Comment;
}

std::string isem::defineFunction(const Twine &Head,
                                 ArrayRef<StringRef> Parameters,
                                 StringRef Body) {
  Phrases Declared(Parameters.begin(), Parameters.end());
  return line(0, enclose("", call(Head, Declared), " {")) + Body.str() +
         "}\n\n";
}

void Switch::add(const Twine &Label, StringRef Heading, StringRef Body) {
  Case &Shared = Cases[(Heading + Body).str()];
  if (Shared.Labels.empty())
    Shared = {Heading.str(), Body.str()};
  Shared.Labels += ("  case " + Label + ":\n").str();
}

std::string Switch::finish(StringRef Value, const Phrase &Default) const {
  StringRef Return = Default.empty() ? "return" : "return ";
  if (Cases.empty())
    return Default.empty() ? "" : statement(2, Return, Default);
  std::string Text = formatv("  switch ({}) {{\n", Value);
  for (const Case &C : make_second_range(Cases))
    Text += C.Labels + C.Body;
  return Text + "  default:\n" + statement(4, Return, Default) + "  }\n";
}
