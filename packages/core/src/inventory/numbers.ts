export const inventoryNumbers = {};

export const inventoryReadings = {};

export const inventoryHouseFigures: readonly string[] = [];
