//! Edits the sections of an ELF member. New bytes go at the end of the file, so nothing else moves.

use anyhow::{Context, Result};
use object::read::elf::FileHeader;
use object::{File, Object, ObjectSection, elf};

pub struct Editor<'f, 'a> {
    file: &'f File<'a>,
    data: &'f mut Vec<u8>,
    /// The bytes in an address. Every field's place follows from this.
    word: usize,
    table: usize,
    count: usize,
    names: usize,
}

impl<'f, 'a> Editor<'f, 'a> {
    /// `data` holds the bytes from which `file` was parsed. `None` for another object format.
    pub fn new(file: &'f File<'a>, data: &'f mut Vec<u8>) -> Option<Self> {
        fn table<H: FileHeader>(header: &H, endian: H::Endian) -> [usize; 3] {
            let offset: u64 = header.e_shoff(endian).into();
            [offset as usize, header.e_shnum(endian).into(), header.e_shstrndx(endian).into()]
        }
        let (word, [table, count, names]) = match file {
            File::Elf32(elf) => (4, table(elf.elf_header(), elf.endian())),
            File::Elf64(elf) => (8, table(elf.elf_header(), elf.endian())),
            _ => return None,
        };
        Some(Self { file, data, word, table, count, names })
    }

    pub fn replace(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        self.fill(self.index(name)?, contents);
        Ok(())
    }

    /// Linkers pass over a header of zeros.
    pub fn remove(&mut self, name: &str) -> Result<()> {
        let (start, end) = (self.header(self.index(name)?), self.header(self.index(name)? + 1));
        self.data[start..end].fill(0);
        Ok(())
    }

    /// Adds a note that is loaded with the program, and ends the editing. Its words are 32 bits.
    pub fn add_note(mut self, name: &str, words: &[u32]) -> Result<()> {
        let names = self.file.section_by_index(object::SectionIndex(self.names))?.data()?;
        self.fill(self.names, &[names, name.as_bytes(), b"\0"].concat());

        let mut table = self.data[self.header(0)..self.header(self.count)].to_vec();
        table.resize(self.header(self.count + 1) - self.table, 0);
        self.table = self.append(&table);
        // The file header's e_shoff and e_shnum.
        self.put(24 + 2 * self.word, self.word, self.table);
        self.put(36 + 3 * self.word, 2, self.count + 1);

        // The section header's sh_name, sh_type, sh_flags and sh_addralign.
        let header = self.header(self.count);
        self.put(header, 4, names.len());
        self.put(header + 4, 4, elf::SHT_NOTE as usize);
        self.put(header + 8, self.word, elf::SHF_ALLOC as usize);
        self.put(header + 16 + 4 * self.word, self.word, self.word);
        let mut note = Vec::from_iter(words.iter().flat_map(|&word| self.bytes(4, word as usize)));
        note.resize(note.len().next_multiple_of(self.word), 0);
        self.fill(self.count, &note);
        Ok(())
    }

    fn index(&self, name: &str) -> Result<usize> {
        let section = self.file.section_by_name(name);
        Ok(section.with_context(|| format!("a member has no {name}"))?.index().0)
    }

    fn header(&self, index: usize) -> usize {
        self.table + index * (16 + 6 * self.word)
    }

    /// Sets sh_offset, and sh_size after it.
    pub fn fill(&mut self, index: usize, contents: &[u8]) {
        let (offset, field) = (self.append(contents), self.header(index) + 8 + 2 * self.word);
        self.put(field, self.word, offset);
        self.put(field + self.word, self.word, contents.len());
    }

    fn append(&mut self, bytes: &[u8]) -> usize {
        let offset = self.data.len().next_multiple_of(self.word);
        self.data.resize(offset, 0);
        self.data.extend(bytes);
        offset
    }

    fn put(&mut self, at: usize, width: usize, value: usize) {
        let bytes = self.bytes(width, value);
        self.data[at..at + width].copy_from_slice(&bytes);
    }

    fn bytes(&self, width: usize, value: usize) -> Vec<u8> {
        match self.file.is_little_endian() {
            true => (value as u64).to_le_bytes()[..width].to_vec(),
            false => (value as u64).to_be_bytes()[8 - width..].to_vec(),
        }
    }
}
