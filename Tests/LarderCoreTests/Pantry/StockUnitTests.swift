import LarderCore
import TestSupport
import Testing

struct StockUnitTests {
    struct Conversion: Decodable, Sendable {
        let from, into: StockQuantity
        let count: Count?
    }

    @Test(arguments: try sharedCases("stock-units") as [Conversion])
    func unitsConvertAsOnThePhone(conversion: Conversion) {
        #expect(conversion.from.count(in: conversion.into) == conversion.count)
    }
}
