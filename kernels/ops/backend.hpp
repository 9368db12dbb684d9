// A Backend is the little that differs between the engines outside stepping. Each call returns when
// its work is done.
//
//   Layout                         see layout.hpp
//   kOnDevice                      whether the memory is a GPU's
//   kGroupsPerBatch                groups of a search that take a few milliseconds
//   kFewestGroups                  groups of a search that fill the machine
//   allocate(bytes)                zeroed EngineMemory, or OutOfMemory
//   write, read, copy              bytes to, from and within that memory
//   for_each(columns, rows, op)    calls op(column, row) for each pair
//   reduce(columns, rows, op)      the same, and adds up the results; an op.weight marks heavy
//   items smallest(keys, count, wanted)  the lowest keys in engine memory, sorted, on the host
#pragma once

#include <span>

#include "core/grid.hpp"

namespace toruslife {

template <class Backend, class Item>
EngineMemory copy_to_engine(Backend& backend, std::span<const Item> items) {
  EngineMemory memory = backend.allocate(items.size_bytes() + 1);  // Never empty.
  if (!items.empty()) backend.write(memory.get(), items.data(), items.size_bytes());
  return memory;
}

}  // namespace toruslife
