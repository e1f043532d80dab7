/** Storage grows by pages of 256 KB, so that nothing is copied when it does. */
const PAGE_BITS = 16
const PAGE_SLOTS = 1 << PAGE_BITS
/** Slots in a block. Most terms are in a few memories only, so a larger block would be mostly empty. */
const BLOCK_SLOTS = 8

/**
 * For each term, the documents that hold it, all in typed arrays: a `Map` of arrays takes five times the memory.
 * A list is a chain of small blocks, in which a block's first slot points to the block before it.
 */
export class Postings {
  readonly #pages: Int32Array[] = []
  /**
   * An open hash table of pairs: a term, and the address of its latest entry. While it has only one, as most
   * terms do, `~document` stands for the address. 0 is a free pair.
   */
  #table = new Int32Array(2048)
  #terms = 0
  /** Address 0 ends a chain, so the first block is left unused. */
  #free = BLOCK_SLOTS

  /** Add all of a document's terms before those of the next; repeats are then ignored. */
  add(term: number, document: number): void {
    const pair = this.#find(term)
    let address = this.#table[pair + 1] as number
    if (address === 0) {
      this.#table[pair] = term
      this.#table[pair + 1] = ~document
      if (++this.#terms > this.#table.length * 0.4) this.#grow()
      return
    }
    if ((address < 0 ? ~address : this.#pageOf(address)[address % PAGE_SLOTS]) === document) return
    if (address < 0) address = this.#set(this.#newBlock(0) + 1, ~address)
    else if (address % BLOCK_SLOTS === BLOCK_SLOTS - 1) address = this.#newBlock(address)
    this.#table[pair + 1] = this.#set(address + 1, document)
  }

  /** Copies the term's documents into `found`, and returns how many there are. */
  read(term: number, found: Int32Array): number {
    let address = this.#table[this.#find(term) + 1] as number
    let count = 0
    if (address < 0) found[count++] = ~address
    while (address > 0) {
      const page = this.#pageOf(address)
      let slot = address % PAGE_SLOTS
      while (slot % BLOCK_SLOTS > 0) found[count++] = page[slot--] as number
      address = page[slot] as number
    }
    return count
  }

  #find(term: number): number {
    const table = this.#table
    const mask = table.length - 2
    let pair = (Math.imul(term, 0x9e3779b1) >>> 7) & mask
    while (table[pair + 1] !== 0 && table[pair] !== term) pair = (pair + 2) & mask
    return pair
  }

  #grow(): void {
    const old = this.#table
    this.#table = new Int32Array(old.length * 2)
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue
      const to = this.#find(old[from] as number)
      this.#table[to] = old[from] as number
      this.#table[to + 1] = old[from + 1] as number
    }
  }

  #newBlock(previous: number): number {
    const address = this.#free
    this.#free += BLOCK_SLOTS
    this.#pages[address >>> PAGE_BITS] ??= new Int32Array(PAGE_SLOTS)
    return this.#set(address, previous)
  }

  #pageOf(address: number): Int32Array {
    return this.#pages[address >>> PAGE_BITS] as Int32Array
  }

  #set(address: number, value: number): number {
    this.#pageOf(address)[address % PAGE_SLOTS] = value
    return address
  }
}
