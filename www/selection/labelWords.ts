/** A node label as it reads in a sentence, where a bare number gets a noun: `C`, but `label 2`. */
export const labelWords = (name: string): string => name.replace(/^-?\d+$/, "label $&");
