"""Lists, and the notes that "remember that ..." keeps."""

from assistant.skills.lists.editing import add_to_list, edit_list, remove_from_list
from assistant.skills.lists.notes import forget, recall, remember
from assistant.skills.lists.reading import read_list, read_lists

__all__ = ["add_to_list", "edit_list", "forget", "read_list", "read_lists", "recall", "remember", "remove_from_list"]
