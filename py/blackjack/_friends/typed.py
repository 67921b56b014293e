"""What has been typed into the fields for the player's name and for a friend's link."""

from blackjack._friends.invite import secret_in
from blackjack._friends.protocol.names import clean_name
from blackjack._shell.fields import Field


class Typed:
    """The fields for a name and a link. Text that is refused stays, with the reason."""

    def __init__(self) -> None:
        self.name = self.link = Field()

    def type_name(self, text: str) -> None:
        self.name = Field(text)

    def type_link(self, text: str) -> None:
        self.link = Field(text)

    def read_name(self) -> str | None:
        try:
            self.name = Field(clean_name(self.name.text))
        except ValueError as error:
            self.name = self.name._replace(complaint=str(error))
            return None
        return self.name.text

    def read_secret(self, link: str) -> str | None:
        try:
            return secret_in(link)
        except ValueError as error:
            self.refuse_link(str(error))
            return None

    def refuse_link(self, reason: str) -> None:
        self.link = self.link._replace(complaint=reason)

    def start_again(self, name: str) -> None:
        self.name, self.link = Field(name), Field()
