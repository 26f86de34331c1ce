// Reads a Table: a row of words for each slot, interleaved so that neighbouring invocations read neighbouring words.

layout(std430, binding = 0) readonly restrict buffer Table { uint table[]; };

struct Row {
    uint start;
    uint size;
};

Row rowOf(uint slot) {
    return Row(table[2u * slot], table[2u * slot + 1u]);
}

uint indexAt(Row row, uint word) {
    return table[row.start + LANES * word];
}

float numberAt(Row row, uint word) {
    return uintBitsToFloat(indexAt(row, word));
}
